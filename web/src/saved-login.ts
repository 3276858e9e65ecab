import { byId, getElement, keepFocusOnClick } from "./dom";
import { StoredValue } from "./stored-value";

/** It is read afresh each time, since another tab may have changed it. */
function savedToken(): StoredValue {
  return new StoredValue("localStorage", "saved-login");
}

/** What lets this tab back into the game. `page` is the game's address, from another page. */
export function tabToken(page = "."): StoredValue {
  return new StoredValue("sessionStorage", "token", page);
}

/** Either kind of token begins with the name of its account. */
function accountOf(token: string | undefined): string | undefined {
  return token?.split(/[.:]/)[0];
}

/** The saved login, unless this tab is playing another account. */
export function tokenToOffer(own: string | undefined): string | undefined {
  const saved = savedToken().get();
  return own === undefined || accountOf(own) === accountOf(saved) ? saved : own;
}

/** The box for "Stay signed in", and the token that the server gives for it. */
export class SavedLogin {
  private readonly box = byId("stay-signed-in", HTMLInputElement);
  private account: string | undefined;

  /** `ask` sends a command that works whatever the player is doing. */
  constructor(private readonly ask: (command: string) => void) {
    keepFocusOnClick(getElement("stay"));
    this.box.addEventListener("change", () => {
      if (this.account === undefined) return;
      this.ask(this.box.checked ? "account remember" : "account forget");
    });
  }

  onLogin(account: string): void {
    if (account === this.account) return;
    this.account = account;
    if (accountOf(savedToken().get()) === account) this.box.checked = true;
    else if (this.box.checked) this.ask("account remember");
  }

  /** An empty token is one that has been revoked. */
  keep(token: string): void {
    savedToken().set(token === "" ? undefined : token);
    this.box.checked = token !== "";
  }

  /** The next person must choose for themselves. */
  clear(): void {
    this.account = undefined;
    this.box.checked = false;
  }
}
