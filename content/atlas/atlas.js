// @ts-check
// The atlas. What it shows follows from the location's hash, such as #room=3001.
// Builders' text only ever enters the page as text nodes, or escaped within a drawn map.

/**
 * @typedef {{ width: number, height: number, elements: string }} Picture
 * @typedef {{ vnum: number, name: string, builders: string, summary: string, map: Picture,
 *   sketch: Picture }} Zone
 * @typedef {{ direction: string, to: number, key: number | null, remarks: string[] }} Exit
 * @typedef {{ vnum: number, count: number, carrier?: number | null,
 *   container?: number | null }} Load
 * @typedef {{ vnum: number, name: string, text: string, traits: string[],
 *   keywords?: string }} Entry
 * @typedef {Entry & { zone: number, exits: Exit[], mobs: Load[], items: Load[] }} Room
 * @typedef {{ zones: Zone[], rooms: Room[], mobs: Entry[], items: Entry[] }} World
 * @typedef {"zone" | "room" | "mob" | "item"} Kind
 * @typedef {Node | string} Child
 */

const FIRST_RESULTS = 8;
const LEAST_SCALE = 0.05;
const READING_SCALE = 1;
const MOST_SCALE = 2.5;

/** @param {string} id */
function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

/**
 * @template {{ vnum: number }} T
 * @param {T[]} records
 */
function byVnum(records) {
  return new Map(records.map((record) => [record.vnum, record]));
}

/** @type {World} */
const world = JSON.parse(byId("world").textContent ?? "");
const index = {
  zone: byVnum(world.zones),
  room: byVnum(world.rooms),
  mob: byVnum(world.mobs),
  item: byVnum(world.items),
};
const title = document.title;
const search = /** @type {HTMLInputElement} */ (byId("search"));
const viewport = byId("viewport");

// Parts of the page

/**
 * @param {string} name A tag, and perhaps a class: "p.prose".
 * @param {Child[]} children
 */
function element(name, ...children) {
  const [tag = name, className] = name.split(".");
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {Kind} kind
 * @param {number} vnum
 */
function link(kind, vnum) {
  const record = index[kind].get(vnum);
  if (!record) return element("span", `missing ${kind} ${vnum}`);
  const anchor = element("a", record.name || `${kind} ${vnum}`);
  anchor.setAttribute("href", `#${kind}=${vnum}`);
  if (kind === "room") anchor.dataset.room = String(vnum);
  return anchor;
}

/** @param {Child[]} children */
const remark = (...children) => element("small", " ", ...children);

/**
 * @param {string} heading
 * @param {Child[][]} rows
 */
function section(heading, rows) {
  if (rows.length === 0) return "";
  const list = element("ul");
  for (const row of rows) list.append(element("li", ...row));
  return element("section", element("h3", heading), list);
}

/**
 * Text is flowed again, unless it looks like a diagram.
 * @param {string} text
 */
function prose(text) {
  if (/[-_=|/\\*#]{4}|\S {4,}\S/.test(text)) return element("p.picture", text);
  return element("p.prose", text.trim().replace(/(?<!\n)\n(?!\s)/g, " "));
}

/**
 * @param {Picture} picture
 * @param {string} className
 */
function svg({ width, height, elements }, className) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  made.setAttribute("viewBox", `0 0 ${width} ${height}`);
  made.setAttribute("width", String(width));
  made.classList.add(className);
  made.innerHTML = elements;
  return made;
}

/** @param {Room} room */
const zoneOf = (room) => /** @type {Zone} */ (world.zones[room.zone]);

/** @param {Room} room */
const roomRow = (room) => [link("room", room.vnum), remark(`${room.vnum} · ${zoneOf(room).name}`)];

// The map

/** @type {Zone | undefined} */
let shownZone;
let scale = 1;

/** @param {number} wanted */
function zoom(wanted, x = viewport.clientWidth / 2, y = viewport.clientHeight / 2) {
  const map = viewport.firstElementChild;
  if (!map || !shownZone) return;
  const before = scale;
  scale = Math.min(Math.max(wanted, LEAST_SCALE), MOST_SCALE);
  const left = ((viewport.scrollLeft + x) * scale) / before - x;
  const top = ((viewport.scrollTop + y) * scale) / before - y;
  map.setAttribute("width", String(shownZone.map.width * scale));
  viewport.scrollTo(left, top);
}

function fit() {
  if (!shownZone) return;
  const { width, height } = shownZone.map;
  zoom(Math.min((viewport.offsetWidth - 2) / width, (viewport.offsetHeight - 2) / height, 1));
}

/**
 * Gives a class to these rooms' boxes and to no others, and returns the first.
 * @param {string} className
 * @param {(number | string)[]} vnums
 */
function mark(className, vnums) {
  const wanted = new Set(vnums.map(String));
  for (const box of viewport.querySelectorAll(".room")) {
    box.classList.toggle(className, wanted.has(box.getAttribute("data-room") ?? ""));
  }
  return viewport.querySelector(`.${className}`);
}

/** @param {Element} box */
function bringIntoView(box) {
  const inner = box.getBoundingClientRect();
  const outer = viewport.getBoundingClientRect();
  const across = inner.left >= outer.left && inner.right <= outer.right;
  if (across && inner.top >= outer.top && inner.bottom <= outer.bottom) return;
  box.scrollIntoView({ block: "center", inline: "center" });
}

/**
 * @param {Zone | undefined} zone With none, the list of zones is shown.
 * @param {Room[]} rooms
 */
function showMap(zone, rooms = []) {
  byId("zones").hidden = Boolean(zone);
  byId("chart").hidden = !zone;
  const changed = zone !== shownZone;
  shownZone = zone;
  if (!zone) return;
  if (changed) {
    viewport.replaceChildren(svg(zone.map, "map"));
    fit();
  }
  const vnums = rooms.map((room) => room.vnum);
  const first = mark("marked", vnums);
  if (!first) return;
  if (changed && scale < READING_SCALE) zoom(READING_SCALE);
  bringIntoView(first);
}

/** @param {Event} event */
function roomAt(event) {
  const holder = event.target instanceof Element && event.target.closest("[data-room]");
  return holder ? holder.getAttribute("data-room") : null;
}

function listenToMap() {
  let dragged = 0;
  viewport.addEventListener("pointerdown", () => (dragged = 0));
  viewport.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse" || event.buttons !== 1) return;
    dragged += Math.abs(event.movementX) + Math.abs(event.movementY);
    viewport.scrollBy(-event.movementX, -event.movementY);
  });
  viewport.addEventListener("click", (event) => {
    const vnum = roomAt(event);
    if (vnum && dragged < 5) location.hash = `room=${vnum}`;
  });
  viewport.addEventListener("wheel", (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const { left, top } = viewport.getBoundingClientRect();
    zoom(scale * Math.exp(-event.deltaY / 400), event.clientX - left, event.clientY - top);
  });
  document.addEventListener("pointerover", (event) => mark("pointed", [roomAt(event) ?? ""]));
  byId("zoom-in").addEventListener("click", () => zoom(scale * 1.3));
  byId("zoom-out").addEventListener("click", () => zoom(scale / 1.3));
  byId("zoom-fit").addEventListener("click", fit);
}

// The pages. Each shows its map, and returns its details.

/**
 * @param {Entry} entry
 * @param {Child[]} place
 */
function introduce(entry, ...place) {
  return [
    element("h2", entry.name),
    element("small", ...place),
    element("p", ...entry.traits.map((trait) => element("span.trait", trait))),
    prose(entry.text),
  ];
}

/**
 * @param {Load} load
 * @returns {Child[]}
 */
function circumstances({ count, carrier, container }) {
  return [
    count > 1 ? remark(`× ${count}`) : "",
    typeof carrier === "number" ? remark("on ", link("mob", carrier)) : "",
    typeof container === "number" ? remark("in ", link("item", container)) : "",
  ];
}

/**
 * @param {Room} room
 * @param {Exit} exit
 */
function exitRow(room, exit) {
  const far = index.room.get(exit.to) ?? room;
  const remarks = far.zone === room.zone ? exit.remarks : [zoneOf(far).name, ...exit.remarks];
  return [
    element("span.direction", exit.direction),
    " ",
    link("room", exit.to),
    remark(remarks.join(" · ")),
    exit.key === null ? "" : remark("· key: ", link("item", exit.key)),
  ];
}

/** @param {Room} room */
function roomPage(room) {
  showMap(zoneOf(room), [room]);
  const exits = room.exits.map((exit) => exitRow(room, exit));
  const mobs = room.mobs.map((load) => [link("mob", load.vnum), ...circumstances(load)]);
  const items = room.items.map((load) => [link("item", load.vnum), ...circumstances(load)]);
  return [
    ...introduce(room, `Room ${room.vnum} in `, link("zone", zoneOf(room).vnum)),
    section("Exits", exits),
    section("Mobs", mobs),
    section("Items", items),
  ];
}

/**
 * @param {Entry} entry
 * @param {"mobs" | "items"} list
 */
function thingPage(entry, list) {
  const loads = world.rooms.flatMap((room) =>
    room[list].filter((load) => load.vnum === entry.vnum).map((load) => ({ room, load })),
  );
  const rooms = loads.map(({ room }) => room);
  const first = rooms.find((room) => zoneOf(room) === shownZone) ?? rooms[0];
  showMap(first && zoneOf(first), rooms);
  const rows = loads.map(({ room, load }) => [...roomRow(room), ...circumstances(load)]);
  return [
    ...introduce(entry, `${list === "mobs" ? "Mob" : "Item"} ${entry.vnum} · ${entry.keywords}`),
    section("Loads in", rows) || element("p", "No zone loads it."),
  ];
}

/** @param {Zone} zone */
function zonePage(zone) {
  showMap(zone);
  /** @type {Set<Zone>} */
  const to = new Set();
  /** @type {Set<Zone>} */
  const from = new Set();
  for (const room of world.rooms) {
    for (const exit of room.exits) {
      const far = index.room.get(exit.to) ?? room;
      if (far.zone === room.zone) continue;
      if (zoneOf(room) === zone) to.add(zoneOf(far));
      if (zoneOf(far) === zone) from.add(zoneOf(room));
    }
  }
  const zoneRows = (/** @type {Set<Zone>} */ zones) =>
    [...zones].map(({ vnum }) => [link("zone", vnum), remark(String(vnum))]);
  const roomRows = world.rooms
    .filter((room) => zoneOf(room) === zone)
    .map(({ vnum }) => [link("room", vnum), remark(String(vnum))]);
  return [
    element("h2", zone.name),
    element("small", zone.summary, zone.builders && ` · built by ${zone.builders}`),
    section("Leads to", zoneRows(to)),
    section("Reached from", zoneRows(from)),
    section("Rooms", roomRows),
  ];
}

function frontPage() {
  showMap(undefined);
  const counts = Object.entries(index).map(([kind, { size }]) => [
    `${size.toLocaleString("en")} ${kind}${size === 1 ? "" : "s"}`,
  ]);
  return [
    element("h2", title),
    element("p.prose", "Choose a zone, or search for a name, a vnum or words from a description."),
    section("In this world", counts),
  ];
}

function currentPage() {
  const [, kind, digits] = /^#(zone|room|mob|item)=(\d+)$/.exec(location.hash) ?? [];
  const vnum = Number(digits);
  const zone = kind === "zone" && index.zone.get(vnum);
  if (zone) return zonePage(zone);
  const room = kind === "room" && index.room.get(vnum);
  if (room) return roomPage(room);
  const thing = (kind === "mob" || kind === "item") && index[kind].get(vnum);
  if (thing) return thingPage(thing, `${kind}s`);
  return [kind ? element("p", `There is no ${kind} ${vnum}.`) : "", ...frontPage()];
}

/** @param {boolean} shown */
function showResults(shown) {
  byId("results").hidden = !shown;
  byId("details").hidden = shown;
  byId("results").parentElement?.scrollTo(0, 0);
}

function showPage() {
  byId("details").replaceChildren(...currentPage());
  showResults(false);
  const heading = byId("details").querySelector("h2")?.textContent;
  document.title = heading && heading !== title ? `${heading} · ${title}` : title;
}

// Search

/**
 * Lower case, and no accents.
 * @param {string} text
 */
const folded = (text) =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

/** @typedef {{ vnum: number, name: string, all: string }} Searchable */
/** @type {Map<Kind, Searchable[]>} */
const searchables = new Map();

/**
 * The vnum itself comes first, then matches in names, then the rest.
 * @param {Kind} kind
 * @param {string[]} words
 */
function find(kind, words) {
  /** @type {Iterable<{ vnum: number, name: string, keywords?: string, text?: string }>} */
  const records = index[kind].values();
  const all =
    searchables.get(kind) ??
    Array.from(records, ({ vnum, name, keywords = "", text = "" }) => ({
      vnum,
      name: folded(name),
      all: folded(`${vnum} ${name} ${keywords} ${text}`),
    }));
  searchables.set(kind, all);
  const hasAll = (/** @type {string} */ text) => words.every((word) => text.includes(word));
  const query = words.join(" ");
  const rank = (/** @type {Searchable} */ { vnum, name }) =>
    [String(vnum) === query, name.includes(query), hasAll(name), true].indexOf(true);
  return all
    .filter((one) => hasAll(one.all))
    .map((one) => ({ vnum: one.vnum, rank: rank(one) }))
    .sort((a, b) => a.rank - b.rank);
}

/**
 * @param {Kind} kind
 * @param {{ vnum: number }[]} found
 * @param {number} most
 */
function results(kind, found, most) {
  const rows = found.slice(0, most).map(({ vnum }) => {
    const room = kind === "room" && index.room.get(vnum);
    return room ? roomRow(room) : [link(kind, vnum), remark(String(vnum))];
  });
  const group = element("div", section(`${kind}s: ${found.length.toLocaleString("en")}`, rows));
  if (found.length > most) {
    const more = element("button", "Show more");
    more.addEventListener("click", () => group.replaceWith(results(kind, found, most * 5)));
    group.append(more);
  }
  return group;
}

function runSearch() {
  const words = folded(search.value).split(/\s+/).filter(Boolean);
  showResults(words.length > 0);
  if (words.length === 0) return;
  const groups = /** @type {Kind[]} */ (Object.keys(index))
    .map((kind) => ({ kind, found: find(kind, words) }))
    .filter(({ found }) => found.length > 0)
    .sort((a, b) => (a.found[0]?.rank ?? 0) - (b.found[0]?.rank ?? 0));
  const sections = groups.map(({ kind, found }) => results(kind, found, FIRST_RESULTS));
  byId("results").replaceChildren(...(sections.length > 0 ? sections : ["Nothing matches."]));
}

function listenToSearch() {
  search.addEventListener("input", runSearch);
  search.addEventListener("focus", runSearch);
  search.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !search.value.trim()) return;
    byId("results").querySelector("a")?.click();
    search.blur();
  });
  // The result may be the page that is already open, and then the hash does not change.
  byId("results").addEventListener("click", (event) => {
    if (event.target instanceof HTMLAnchorElement) showResults(false);
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === search) return;
    event.preventDefault();
    search.focus();
    search.select();
  });
}

for (const zone of world.zones) {
  const card = element(
    "a.card",
    svg(zone.sketch, "sketch"),
    element("strong", zone.name),
    element("small", zone.summary),
  );
  card.setAttribute("href", `#zone=${zone.vnum}`);
  byId("zones").append(card);
}
listenToMap();
listenToSearch();
addEventListener("hashchange", showPage);
showPage();
