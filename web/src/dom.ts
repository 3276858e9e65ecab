/** The element of index.html with this id. */
export function byId<T extends Element>(id: string, type: new () => T): T {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`The page has no ${type.name} #${id}.`);
  return element;
}

export function getElement(id: string): HTMLElement {
  return byId(id, HTMLElement);
}

export function makeElement<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** A click on this leaves the focus, and so a phone's keyboard, where it was. */
export function keepFocusOnClick(element: Element): void {
  element.addEventListener("mousedown", (event) => event.preventDefault());
}

/** Has the browser save some JSON as a file. */
export function download(name: string, json: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
