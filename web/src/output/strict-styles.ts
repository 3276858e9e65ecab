// xterm.js makes <style> elements and sets style attributes, and the content security policy
// forbids both. The policy does allow the CSS object model, so both are sent through that.
// Its documentOverride option would be tidier, but the scroll bar's styles do not honour it.

class AdoptedStyle extends HTMLElement {
  private readonly sheet = new CSSStyleSheet();

  override get textContent(): string {
    return "";
  }

  override set textContent(rules: string | null) {
    this.sheet.replaceSync(rules ?? "");
    if (!document.adoptedStyleSheets.includes(this.sheet)) {
      document.adoptedStyleSheets = [...document.adoptedStyleSheets, this.sheet];
    }
  }
}

export function keepStylesWithinPolicy(): void {
  customElements.define("adopted-style", AdoptedStyle);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Only an overload for old tags is.
  const create = document.createElement.bind(document);
  Object.assign(document, {
    createElement: (tag: string) => create(tag === "style" ? "adopted-style" : tag),
  });

  // True colour is the one thing that comes as an attribute, and only on spans.
  HTMLSpanElement.prototype.setAttribute = function (name, value) {
    if (name === "style") this.style.cssText = value;
    else Element.prototype.setAttribute.call(this, name, value);
  };
}
