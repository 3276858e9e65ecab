import { Client } from "./client";
import { loadFonts } from "./output/theme";

await loadFonts();
new Client().start();
