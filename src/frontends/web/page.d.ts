// A page as page_json.cpp writes it. ui/page/blocks.hpp says what each part is for.

interface Row {
  label: string;
  value: string;
  detail: string;
  icon: string;
  hasPicture: boolean;
  adjustable: boolean;
  hasMore: boolean;
  onlyText: boolean;
  isPrimary: boolean;
  /** -1 if it has none to win. */
  stars: number;
}

interface Button {
  command: number;
  number: number;
  label: string;
  icon: string;
  key: string;
  on: boolean;
  isLit: boolean;
  isDisabled: boolean;
  repeats: boolean;
}

interface PlayerCard {
  name: string;
  words: string;
  smallWords: string;
  ink: string;
  isFree: boolean;
  lit: boolean;
}

interface PanelLine {
  label: string;
  value: string;
  ink: string;
  wraps: boolean;
  /** One with no ink is the empty part of the bar. */
  parts: { length: number; ink: string }[];
  /** -1 if there is none. */
  needle: number;
  enlarged: boolean;
}

interface Calendar {
  /** A medal is -1 unless the day was played. */
  days: { points: string; medal: number; words: string; isToCome: boolean }[];
  firstWeekday: number;
  weekdays: string[];
}

interface Chart {
  label: string;
  top: string;
  range: string;
  /** In thousandths of the top. */
  bars: { mean: number; best: number }[];
}

interface Blocks {
  title: { text: string; canGoBack: boolean };
  tabs: Button[];
  award: { words: string; medal: number };
  headline: string;
  board: { words: string; moving: boolean; click: "nothing" | "first row" | "cell"; isStill: boolean };
  qrCode: string;
  charts: Chart[];
  players: PlayerCard[];
  facts: { label: string; value: string }[];
  field: { text: string; digitsOnly: boolean; isReadOnly: boolean };
  prose: string[];
  notes: string[];
  stars: number;
  speech: string;
  caption: string;
  prompt: string;
  status: string;
  seekBar: { permille: number; marks: { permille: number; isADeath: boolean }[] };
  panel: PanelLine[];
  rows: Row[];
  calendar: Calendar;
  tools: Button[];
  halves: PlayerCard[];
  ways: Button[];
  pad: { lit: string; isRemembered: boolean };
  hints: Button[];
  announcement: { text: string; number: number };
  toast: string;
}

interface Page {
  id: number;
  kind: "board" | "menu" | "dialog" | "home" | "calendar";
  language: string;
  forTouch: boolean;
  hasOneSwitch: boolean;
  showsTheChoice: boolean;
  hasConfetti: boolean;
  /** The row or the day, or -1. */
  selected: number;
  blocks: Partial<Blocks>;
}
