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
    this.withStorage((storage) => (this.value = storage.getItem(this.key) ?? undefined));
  }

  get(): string | undefined {
    return this.value;
  }

  set(value: string | undefined): void {
    this.value = value;
    this.withStorage((storage) => {
      if (value === undefined) storage.removeItem(this.key);
      else storage.setItem(this.key, value);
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
