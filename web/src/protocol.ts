// The messages that cross the WebSocket. docs/browser.md describes them.

import type { Exits } from "./map/directions";

export const maxLineBytes = 4096;

export interface Display {
  columns: number;
  rows: number;
  screen_reader: boolean;
}

export type ClientMessage =
  | ({ type: "hello"; token: string | undefined } & Display)
  | ({ type: "display" } & Display)
  | { type: "line" | "command"; text: string; id: number; follows?: boolean }
  | { type: "talk"; text: string }
  | { type: "keys"; data: string }
  | { type: "ping" };

export interface Vitals {
  hp: number;
  maxhp: number;
  mp: number;
  maxmp: number;
  mv: number;
  maxmv: number;
  nl: number;
  enemypct: number;
}

export interface Status {
  name: string;
  level: number;
  class: string;
  race?: string;
  gold: number;
  position: string;
  enemy: string;
}

export interface RoomInfo {
  num: number;
  name: string;
  area: string;
  environment: string;
  exits: Exits;
  details: string[];
}

export interface ChannelText {
  channel: string;
  talker: string;
  text: string;
}

/** At the menu, `game` and `name` are empty. */
export interface Playing {
  account: string;
  game: string;
  name: string;
}

export interface Item {
  name: string;
  /** Where it is worn, if it is. */
  slot?: string;
  offers?: string[];
}

export interface Affect {
  name: string;
  desc: string;
}

export interface Group {
  leader: string;
  members: { name: string; hp: number; maxhp: number }[];
}

export interface Quest {
  name: string;
  desc: string;
  progress: string;
}

/** Some bytes of a text that can be tapped, and the commands that they offer. */
export interface Link {
  begin: number;
  end: number;
  offers: string[];
}

export type GmcpMessage =
  | { name: "Char.Vitals"; value: Vitals }
  | { name: "Char.Status"; value: Status }
  | { name: "Char.Born"; value: { time: number } }
  | { name: "Char.Corpse"; value: { room: number } }
  | { name: "Char.Items.List"; value: { items: Item[] } }
  | { name: "Char.Afflictions.List" | "Char.Defences.List"; value: Affect[] }
  | { name: "Char.Quest"; value: Quest }
  | { name: "Group.Info"; value: Group }
  | { name: "Game.Buttons"; value: string[] }
  | { name: "Room.Info"; value: RoomInfo }
  | { name: "Comm.Channel.Text"; value: ChannelText }
  | { name: "Game.Info"; value: { name: string } }
  | { name: "Game.Playing"; value: Playing }
  | { name: "Game.Commands"; value: string[] }
  | { name: "Account.Export"; value: { name: string } }
  | { name: "Session.Receipt"; value: { id: number; secret: boolean } }
  | { name: "Session.Saved"; value: string }
  | { name: "Session.ScreenReader"; value: boolean }
  | { name: "Session.Token"; value: string };

export type ServerMessage =
  | { type: "text"; text: string; links?: Link[] }
  | { type: "prompt"; text: string; secret: boolean }
  | { type: "keys"; on: boolean }
  | ({ type: "data" } & GmcpMessage)
  | { type: "pong" }
  | { type: "bye" };

export function decode(batch: string): ServerMessage[] {
  return batch
    .split("\n")
    .filter((line) => line !== "")
    .map((line) => JSON.parse(line) as ServerMessage);
}

export function fitsLine(text: string): boolean {
  return new TextEncoder().encode(text).length <= maxLineBytes;
}
