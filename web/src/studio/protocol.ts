// What the server's `src/studio/*_methods.cpp` take and give.

export type NumberedType = "zone" | "trigger" | "room" | "mob" | "object" | "shop" | "quest";
export type RecordType = NumberedType | "help" | "social" | "text" | "file";

export interface RecordId {
  type: RecordType;
  key: string;
}

/** Its name is null if there is no such record. */
export interface Named extends RecordId {
  name: string | null;
  detail?: string;
}

export interface Zone extends Named {
  bottom: number;
  top: number;
  builders: string;
  is_closed: boolean;
  may_edit: boolean;
}

export interface World {
  name: string;
  permissions: string[];
  builds: boolean;
  makes_zones: boolean;
  is_alone: boolean;
  zones: Zone[];
  top_level: number;
  directions: string[];
}

export interface Run {
  text: string;
  colour: string;
  bold: boolean;
  shade?: string;
}

export interface Field {
  name: string;
  label: string;
  type:
    | "line"
    | "text"
    | "script"
    | "number"
    | "fraction"
    | "dice"
    | "yes_no"
    | "choice"
    | "flags"
    | "vnum";
  value: string;
  help: string;
  page: string;
  choices?: string[];
  refers_to?: NumberedType;
  target?: Named;
  preview?: Run[];
}

export interface Part {
  index: number;
  title: string;
  fields: Field[];
}

export interface PartList {
  name: string;
  label: string;
  singular: string;
  parts: Part[];
}

export interface Form {
  key: string;
  original: string | null;
  why_not?: string;
  fields: Field[];
  pages: { name: string; label: string }[];
  lists: PartList[];
  refusals: Partial<Record<number, string>>;
}

/** With no list, it is the record itself. */
export interface PartId {
  list?: string;
  index?: number;
}

export type Change =
  | ({ do: "set"; field: string; value: string } & PartId)
  | ({ do: "add"; letter?: string } & PartId)
  | ({ do: "remove" } & PartId)
  | { do: "autoroll" }
  | { do: "copy"; vnum: number };

export interface DraftParams extends RecordId {
  zone?: number;
  reset?: number;
  original?: string;
  changes?: Change[];
}

export interface Finding extends PartId {
  severity: "note" | "warning" | "error";
  code: string;
  message: string;
  remedy: string;
  file: string;
  line: number;
  record?: Named;
  field?: string;
  from?: number;
  to?: number;
}

export interface Exit {
  direction: string;
  to: Named;
  route: "straight" | "curve" | "stub" | "none";
  is_one_way: boolean;
  is_hidden: boolean;
  door?: "open" | "closed" | "locked";
}

export interface Room extends Named {
  x: number;
  y: number;
  floor: number;
  terrain: number;
  mobs: number;
  objects: number;
  has_shop: boolean;
  exits: Exit[];
}

export interface ZoneView {
  rooms: Room[];
  records: Partial<Record<string, Named[]>>;
}

export interface Reset {
  index: number;
  letter: string;
  purpose: string;
  room: number;
  depth: number;
  line: number;
  subject?: Named;
  values: Partial<Record<string, string>>;
  odds?: number;
  reason?: string;
}

export interface Resets {
  is_darkover: boolean;
  resets: Reset[];
  letters: { letter: string; purpose: string }[];
}

export interface Saved {
  edit: number;
  summary: string;
  findings: string[];
}

export interface PastEdit {
  number: number;
  author: string;
  when: number;
  summary: string;
  undone_by: number;
}

export interface Presence extends RecordId {
  who: string;
}

export interface Word {
  label: string;
  detail: string;
}

export interface Words {
  commands: Partial<Record<string, Word[]>>;
  fields: Word[];
  lua: Word[];
  keys: Partial<Record<string, Word[]>>;
}

export interface Balance {
  fights: number;
  classes: string[];
  mobs: {
    key: string;
    name: string;
    level: number;
    experience: number;
    gold: number;
    goods: number;
    results: { wins: number; losses: number; rounds: number; health_left: number }[];
  }[];
}

export interface Sample {
  when: number;
  players: number;
  commands: number;
  reply_ms: number | null;
  commits: number;
  commit_ms: number | null;
  script_errors: number;
}

export interface Vitals {
  samples: Sample[];
  players: { account: string; game: string; character?: string; level?: number; room?: Named }[];
  script_errors: { record: Named; message: string; count: number }[];
  last_backup?: number;
}

export interface Report {
  kind: string;
  author: string;
  when: number;
  text: string;
  room: Named;
}

export interface Sanction {
  by: string;
  reason: string;
  until: number | null;
}

export interface Account {
  name: string;
  role: string;
  playing: string | null;
  muted: Sanction | null;
  frozen: Sanction | null;
  banned: Sanction | null;
}

export interface StaffRequest {
  action: string;
  target?: string;
  value?: string;
  duration?: string;
  reason?: string;
}

export interface Complaint {
  number: number;
  when: number;
  by: string;
  /** The name that was reported, and whose that is. */
  about: string;
  account: string;
  words: string;
  lines: string[];
  closed?: { when: number; by: string; note: string } | null;
}

/** Each action gives some of these. */
export interface StaffOutcome extends Partial<Account> {
  message: string;
  accounts?: Account[];
  /** Such as "Ada, a level 3 thief". */
  characters?: string[];
  logins?: { when: number; address: string }[];
  same_address?: Account[];
  bans?: (Sanction & { pattern: string; from: string })[];
  entries?: { when: number; actor: string; action: string }[];
  complaints?: Complaint[];
}

export interface Thing {
  name: string | null;
  key?: string;
  slot: string;
  contents: Thing[];
}

type None = Record<string, never>;
type Side = Record<"room", number> & Record<"direction", string>;
type InZone = Record<"zone", number>;
type Message = Record<"message", string>;

/** Each method's parameters, and its result. */
export interface Methods {
  sign_in: [
    { token: string } | { name: string; password: string },
    { token: string; account: string },
  ];
  sign_out: [None, None];
  world: [None, World];
  search: [{ words: string; type?: string; zone?: number }, { found: Named[] }];
  findings: [Partial<InZone>, { findings: Finding[] }];
  library: [None, Record<"help" | "social" | "text" | "file", string[]> & { lua_folder: string }];
  words: [None, Words];
  record: [DraftParams, Form];
  "record.check": [DraftParams, { findings: Finding[] }];
  "record.save": [DraftParams, Saved & { key: string }];
  "record.uses": [RecordId, { uses: { record: Named; how: string; is_mended: boolean }[] }];
  "record.delete": [RecordId, Saved];
  "record.renumber": [RecordId & { to: number }, Saved & { doubts: string[] }];
  "record.watch": [Partial<RecordId>, { presence: Presence[] }];
  trace: [{ trigger?: number }, None];
  zone: [InZone, ZoneView];
  "zone.resets": [InZone, Resets];
  "zone.new": [{ name: string; builders: string }, Saved & InZone];
  "zone.open": [InZone & { open: boolean }, Saved];
  "zone.reset": [InZone, None];
  "zone.balance": [InZone & { level: number; gear: string[] }, Balance];
  "exit.dig": [Side & { to?: number }, Saved & { key: string }];
  "exit.door": [Side & Record<"door" | "keywords" | "key" | "state", string>, Saved];
  "exit.remove": [Side, Saved];
  play: [{ room: number }, { token: string }];
  history: [Partial<InZone>, { edits: PastEdit[] }];
  "history.edit": [
    { number: number },
    { changes: { record: string; file: string; lines: string[] }[] },
  ];
  "history.undo": [{ number: number }, Saved];
  vitals: [None, Vitals];
  reports: [None, { reports: Report[] }];
  "reports.close": [Report, None];
  backup: [None, Message];
  restart: [None, Message];
  staff: [StaffRequest, StaffOutcome];
  character: [
    { name: string },
    { level: number; class: string; gold: number; bank: number; things: Thing[] },
  ];
  "character.trail": [
    { name: string; words: string },
    { entries: { number: number; when: number; is_loss: boolean; text: string }[] },
  ];
  "character.reimburse": [{ name: string; entry: number; anyway: boolean }, Message];
}

export type Params<M extends keyof Methods> = Methods[M][0];
export type Result<M extends keyof Methods> = Methods[M][1];

export interface Events {
  "Studio.Hello": { name: string };
  "Studio.Reply": { id: number; result?: unknown; error?: string };
  "Studio.Changed": unknown;
  "Studio.Presence": Presence[];
  "Studio.Trace": { line: number; text: string };
  "Studio.Ended": { reason: string };
}
