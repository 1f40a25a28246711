// What each block of a page is in the document. Nothing here knows a screen.
/*! uqr: copyright Project Nayuki and Anthony Fu, under the MIT licence. */
import { encode } from "uqr";

import { stageSlot } from "../pictures.js";
import { commands, tr } from "../words.js";
import { ButtonFor, gives, Icon, medalIcons, Picture, Stars } from "./parts.jsx";
import { calendarBlock, rowsBlock } from "./rows.jsx";

/** A link that is too wide breaks before its fragment, and not in it. */
const line = (/** @type {string} */ text) => <p>{text.split(/(?=#\w+=)/).map((part, at) => [at > 0 && <wbr />, part])}</p>;
const paragraphs = (/** @type {string[]} */ texts) => <div>{texts.map(line)}</div>;
const buttons = (/** @type {Button[]} */ all) => (
  <div>
    {all.map((button) => (
      <ButtonFor button={button} />
    ))}
  </div>
);
const switches = (/** @type {Button[]} */ all) => (
  <div>
    {all.map((button) => (
      <ButtonFor button={button} isSwitch />
    ))}
  </div>
);

/** @param {PlayerCard} card */
const cardOf = ({ name, words, smallWords, ink, isFree, lit }) => ({
  class: `card${isFree ? " free" : ""}${lit ? " pressed" : ""}`,
  style: { "--ink": ink },
  children: [<b>{name} </b>, <span>{words} </span>, <small>{smallWords}</small>],
});

/** @param {PanelLine} readout */
function Readout({ label, value, ink, wraps, parts, needle, enlarged }) {
  if (wraps) return <p style={{ color: ink }}>{label}</p>;
  const total = parts.reduce((sum, part) => sum + part.length, 0);
  const pieces = enlarged ? parts.flatMap((part) => Array.from({ length: part.length }, () => ({ ...part, length: 1 }))) : parts;
  return (
    <div class="readout">
      <span style={{ color: ink }}>{label} </span>
      <span>{value}</span>
      {total > 0 && (
        <div class={enlarged ? "squares" : "bar"} aria-hidden="true">
          {pieces.map((part, at) => (
            <span class={at === needle ? "at" : ""} style={{ flexGrow: part.length, background: part.ink }} />
          ))}
          {needle >= 0 && !enlarged && <i style={{ left: `${(100 * Math.min(needle, total)) / total}%` }} />}
        </div>
      )}
    </div>
  );
}

/** @param {Chart} chart */
function ChartOf({ label, top, range, bars }) {
  const fewestBars = 12;
  const outline = (/** @type {"mean" | "best"} */ part) => bars.map((bar, at) => `M${at} 1000h0.8v${-bar[part]}h-0.8z`).join("");
  return (
    <figure>
      <figcaption>
        {label} <span>{top}</span>
      </figcaption>
      <svg viewBox={`0 0 ${Math.max(bars.length, fewestBars)} 1000`} preserveAspectRatio="none" aria-hidden="true">
        <path class="best" d={outline("best")} />
        <path class="mean" d={outline("mean")} />
      </svg>
      {range && <small>{range}</small>}
    </figure>
  );
}

/** @type {{ [Name in keyof Blocks]: (content: Blocks[Name], page: Page) => import("preact").VNode }} */
export const blockViews = {
  title: ({ text, canGoBack }) => (
    <header class={text ? "" : "unseen"}>
      {canGoBack && (
        <button class="button" aria-label={tr("Back")} {...gives(tr("Back"), commands.back)}>
          <Icon name="back" />
        </button>
      )}
      <h1 id="title" tabIndex={-1}>
        {text || "Wakka"}
      </h1>
    </header>
  ),
  // Screen readers pass the arrow keys on to an application.
  board: ({ words, click }, { kind, blocks }) =>
    kind === "board" ? (
      <div class="stage" role="application" aria-label={tr("Maze")} aria-describedby="by-ear" tabIndex={0}>
        <Picture slot={stageSlot} words={words} />
        <p id="by-ear" hidden>
          {blocks.announcement || blocks.board?.isStill ? "" : tr("To play without sight, turn on By ear in Settings.")}
        </p>
      </div>
    ) : (
      <div class="stage" data-click={click} {...(click === "first row" && blocks.rows && gives("Picture", commands.confirm, { row: 0 }))}>
        <Picture slot={stageSlot} />
      </div>
    ),
  qrCode: (link) => {
    const { size, data } = encode(link, { border: 3 });
    return (
      <div class="stage">
        <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={tr("The link as a QR code")} shape-rendering="crispEdges">
          <path fill="#fff" d={`M0 0h${size}v${size}H0z`} />
          <path d={data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ""))).join("")} />
        </svg>
      </div>
    );
  },
  charts: (charts) => <div class="stage">{charts.map(ChartOf)}</div>,
  award: ({ words, medal }) => (
    <p class={`medal-${medal}`}>
      <Icon name={medalIcons[medal]} />
      {words}
    </p>
  ),
  // Only its picture: the board under it takes the touches.
  pad: ({ lit, isRemembered }) => (
    <div aria-hidden="true">
      {["left", "up", "down", "right"].map((way) => (
        <span class={way === lit ? (isRemembered ? "remembered" : "pressed") : ""} style={{ gridArea: way }}>
          <Icon name={way} />
        </span>
      ))}
    </div>
  ),
  players: (cards) => (
    <ul>
      {cards.map((card) => (
        <li {...cardOf(card)} />
      ))}
    </ul>
  ),
  halves: (cards, { kind }) => (
    <div>
      {cards.map((card, number) =>
        kind === "board" ? <span {...cardOf(card)} /> : <button {...cardOf(card)} {...gives(card.name, commands.join, { number })} />,
      )}
    </div>
  ),
  facts: (facts) => (
    <dl>
      {facts.map(({ label, value }) => (
        <div>
          <dt>{label} </dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  ),
  field: ({ text, digitsOnly, isReadOnly }) => (
    <input
      value={text}
      readOnly={isReadOnly}
      inputMode={digitsOnly ? "numeric" : "text"}
      aria-labelledby="title"
      autocomplete="off"
      autoCorrect="off" // In lower case it would set the property, for which any text means on.
      spellcheck={false}
      enterkeyhint="done"
    />
  ),
  stars: (won) => (
    <p>
      <Stars won={won} />
    </p>
  ),
  // Deaths stand above the bar and levels hang below it, so that they differ in more than colour.
  seekBar: ({ permille, marks }, { blocks }) => (
    <div>
      <svg viewBox="0 0 1000 3" preserveAspectRatio="none" aria-hidden="true">
        {[true, false].map((ofDeaths) => (
          <path class={ofDeaths ? "deaths" : "levels"} d={marks.map((mark) => (mark.isADeath === ofDeaths ? `M${mark.permille} ${ofDeaths ? 0 : 2}v1` : "")).join("")} />
        ))}
        <path class="track" d="M0 1h1000v1H0z" />
        <path class="done" d={`M0 1h${permille}v1H0z`} />
      </svg>
      <input type="range" max={1000} value={permille} aria-label={tr("Place in the replay")} aria-valuetext={blocks.status?.split("/")[0]} />
    </div>
  ),
  panel: (lines) => (
    <div>
      {lines.map((each) => (
        <Readout {...each} />
      ))}
    </div>
  ),
  // announcer.js says it.
  announcement: ({ text }) => <p aria-hidden="true">{text}</p>,
  prompt: (text) => (
    <p>
      <span>{text}</span>
    </p>
  ),
  headline: line,
  speech: line,
  caption: line,
  status: line,
  toast: line,
  prose: paragraphs,
  notes: paragraphs,
  rows: rowsBlock,
  calendar: calendarBlock,
  tabs: switches,
  tools: switches,
  ways: buttons,
  hints: buttons,
};
