// The three views of a league's page: the standings, one entry's games, and one game. The address says which it is.
/* global readFilm, drawFilm */

/** @typedef {"runner" | "hunter"} Role */
/** @typedef {{name: string, role: Role, points: number, failures: number, failure: string | null, place: number, stem: string}} Row */
/** @typedef {{runner: Row, hunter: Row, seed: string, score: number, bounty: number, failed?: Role, failure?: string}} Played */

/** @type {{title: string, runner: Row[], hunter: Row[], games: [number, number, string, number, number, Role?, string?][]}} */
const league = JSON.parse(document.querySelector("#league")?.textContent ?? "");
/** @type {Played[]} */
const games = league.games.map(([runner, hunter, seed, score, bounty, failed, failure]) => {
  return { runner: league.runner[runner], hunter: league.hunter[hunter], seed, score, bounty, failed, failure };
});
/** @type {Record<string, string>} Each films.js adds to it. */
const films = {};

/**
 * Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 */
function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @type {(text: string, view: Record<string, string>) => HTMLElement} */
const link = (text, view) => element("a", { href: `#${new URLSearchParams(view)}` }, text);
const linkTo = (/** @type {Row} */ row) => link(row.name, { [row.role]: row.name });
const inFigures = (/** @type {number} */ number) => number.toLocaleString("en");

/**
 * The second column has the names.
 * @param {string[]} headings
 * @param {(Node | string)[][][]} rows
 */
function table(headings, rows) {
  const style = (/** @type {number} */ column) => ({ className: column === 1 ? "name" : "" });
  const head = element("tr", {}, ...headings.map((heading, column) => element("th", style(column), heading)));
  const body = rows.map((cells) => element("tr", {}, ...cells.map((cell, column) => element("td", style(column), ...cell))));
  return element("div", { className: "wide" }, element("table", {}, head, ...body));
}

function standings() {
  /** @type {(role: Role, heading: string, note: string) => HTMLElement} */
  const side = (role, heading, note) => {
    const rows = league[role].map((row) => [[`${row.place}`], [linkTo(row)], [inFigures(row.points)], [inFigures(row.failures)]]);
    return element("section", {}, element("h2", {}, heading), element("p", {}, note), table(["#", "Name", "Points", "Failures"], rows));
  };
  return [
    element("h1", {}, "Wakka league"),
    element("p", {}, `${league.title}, ${inFigures(games.length)} games. Points are the mean of an entry's games. Choose a name to watch them.`),
    element(
      "div",
      { className: "sides" },
      side("runner", "Runners", "A runner earns the game's score."),
      side("hunter", "Hunters", "A catch earns 1,000, and a quick end up to 1,000 more."),
    ),
  ];
}

/** @param {Row} row */
function gamesOf(row) {
  const other = row.role === "runner" ? "hunter" : "runner";
  const own = games.filter((game) => game[row.role] === row);
  const seeds = [...new Set(own.map((game) => game.seed))];
  const meeting = (/** @type {Played} */ game) => `${game.seed} ${game[other].name}`;
  const spoilt = new Set(games.filter((game) => game.failed === other).map(meeting));
  /** @param {Played} game */
  const cell = (game) => [
    link(inFigures(row.role === "runner" ? game.score : game.bounty), { runner: game.runner.name, hunter: game.hunter.name, seed: game.seed }),
    element("small", {}, game.failed === row.role ? "failed" : ""),
    element("small", { className: "aside" }, spoilt.has(meeting(game)) ? "not counted" : ""),
  ];
  const rows = league[other].flatMap((opponent) => {
    const between = own.filter((game) => game[other] === opponent);
    return between.length ? [[[`${opponent.place}`], [linkTo(opponent)], ...between.map(cell)]] : [];
  });
  const hint = own.length ? " Choose a game's points to watch it." : "";
  const aside = own.some((game) => spoilt.has(meeting(game))) ? " A game is not counted if the opponent failed that one against anybody." : "";
  return [
    element("nav", {}, link("‹ Standings", {})),
    element("h1", {}, row.name),
    element("p", {}, `${inFigures(row.points)} points as a ${row.role}.${hint}${aside}`),
    element("p", { className: "failure" }, row.failure ?? ""),
    own.length ? table(["#", other === "hunter" ? "Hunters" : "Runner", ...seeds.map((_, at) => `Game ${at + 1}`)], rows) : "",
  ];
}

/**
 * It plays for as long as it is on the page.
 * @param {Frame[]} frames
 */
function player(frames) {
  const length = frames[frames.length - 1].time;
  const canvas = element("canvas", { role: "img", ariaLabel: "The game" });
  const status = element("figcaption");
  const slider = element("input", { type: "range", max: length, step: "any", value: 0, ariaLabel: "Time" });
  let [isPlaying, speed] = [true, 1];
  const pause = element("button", {
    onclick() {
      isPlaying = !isPlaying;
      if (isPlaying && slider.valueAsNumber >= length) slider.valueAsNumber = 0;
    },
  });
  const faster = element("button", { title: "Speed", onclick: () => (faster.textContent = `${(speed = (2 * speed) % 7)}×`) }, "1×");

  let [before, drawn] = [performance.now(), -1];
  const advance = () => {
    if (!canvas.isConnected) return;
    const elapsed = Math.min(-before + (before = performance.now()), 100);
    if (isPlaying) slider.valueAsNumber += speed * elapsed;
    isPlaying &&= slider.valueAsNumber < length;
    if (pause.textContent !== (isPlaying ? "Pause" : "Play")) pause.textContent = isPlaying ? "Pause" : "Play";
    if (drawn !== slider.valueAsNumber) {
      const { score, lives, level } = drawFilm(canvas, frames, (drawn = slider.valueAsNumber));
      status.textContent = `Score ${inFigures(score)} · Lives ${lives} · Level ${level}`;
    }
    requestAnimationFrame(advance);
  };
  requestAnimationFrame(advance);
  return [status, canvas, element("div", { className: "controls" }, pause, slider, faster)];
}

/** @param {Played} game */
function watching({ runner, hunter, seed, score, bounty, failed, failure }) {
  const [folder, name] = [`${runner.stem}-runs`, `against-${hunter.stem}-${seed}`];
  const address = (/** @type {string} */ file) => `replays/${encodeURIComponent(folder)}/${encodeURIComponent(file)}`;
  const stage = element("figure");
  const show = async () => {
    const film = films[`${folder}/${name}`];
    stage.append(...(film ? player(await readFilm(film)) : ["To be watched, this page needs the folder “replays” beside it."]));
  };
  if (films[`${folder}/${name}`]) show();
  else document.head.append(element("script", { src: address("films.js"), onload: show, onerror: show }));
  const replay = element("a", { href: address(`${name}.wakka`), download: `${runner.stem}-${name}.wakka` }, "Download the replay");
  return [
    element("nav", {}, link("‹ Standings", {})),
    element("h1", {}, linkTo(runner), " runs from ", linkTo(hunter)),
    element("p", { className: "failure" }, failed ? `The game ends where the ${failed} failed: ${failure}` : ""),
    stage,
    element("p", {}, `The runner earns ${inFigures(score)}, and the hunters ${inFigures(bounty)}. `, replay, " to study it in Wakka."),
  ];
}

function showTheView() {
  const view = new URLSearchParams(location.hash.slice(1));
  const [runner, hunter] = /** @type {const} */ (["runner", "hunter"]).map((role) => league[role].find((row) => row.name === view.get(role)));
  const game = games.find((each) => each.runner === runner && each.hunter === hunter && each.seed === view.get("seed"));
  const entry = runner ?? hunter;
  document.querySelector("main")?.replaceChildren(...(game ? watching(game) : entry ? gamesOf(entry) : standings()));
}

addEventListener("hashchange", showTheView);
document.addEventListener("click", ({ target }) => target instanceof HTMLAnchorElement && !target.download && setTimeout(scrollTo, 0, 0, 0));
showTheView();
