/** The values that storage would not take, by store and key. */
const unstored = new Map<string, string | undefined>();

/**
 * One value that the browser keeps. Storage may be full or forbidden, and then the value lasts
 * only as long as the page.
 */
export class StoredValue {
  private readonly key: string;
  private value: string | undefined;

  constructor(
    private readonly store: "localStorage" | "sessionStorage",
    name: string,
    page = ".",
  ) {
    // Games under different paths of one host share its storage.
    this.key = `mudlark:${new URL(page, location.href).pathname}:${name}`;
    if (unstored.has(store + this.key)) this.value = unstored.get(store + this.key);
    else this.withStorage((storage) => (this.value = storage.getItem(this.key) ?? undefined));
  }

  get(): string | undefined {
    return this.value;
  }

  set(value: string | undefined): void {
    this.value = value;
    unstored.set(this.store + this.key, value);
    this.withStorage((storage) => {
      if (value === undefined) storage.removeItem(this.key);
      else storage.setItem(this.key, value);
      unstored.delete(this.store + this.key);
    });
  }

  private withStorage(use: (storage: Storage) => void): void {
    try {
      use(window[this.store]);
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
    }
  }
}
