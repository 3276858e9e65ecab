import { workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

let client: LanguageClient | undefined;

export async function activate(): Promise<void> {
  const command = workspace.getConfiguration("mudlark").get("program", "mudlark");
  const documentSelector = [
    { scheme: "file", language: "mudlark" },
    { scheme: "file", pattern: "**/{world,ruleset}.toml" },
  ];
  client = new LanguageClient("Mudlark", { command, args: ["lsp"] }, { documentSelector });
  await client.start();
}

export async function deactivate(): Promise<void> {
  await client?.stop();
}
