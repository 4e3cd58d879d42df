// The host's page: one live table of the pupils, with what each has built and how they have done.

/** @import { HandOutProgress, PupilRow } from "../net/types.js" */
import { counted, element, refill } from "../common/dom.js";
import { Listing, allRows, table } from "../common/listing.js";
import { ask } from "../net/connection.js";
import { actionButton, row, section } from "./parts.js";
import { playerButton } from "./player.js";
import { downloadSpreadsheet } from "./spreadsheet.js";

const REFRESH_MILLIS = 3000;

/** @param {HandOutProgress | undefined} progress */
function progressInWords(progress) {
  if (!progress) return "";
  if (progress.changes > 0) return `Begun, ${counted(progress.changes, "change")}`;
  return progress.has_visited ? "Visited" : "Not begun";
}

/**
 * Returns the hand-outs and the games that need a column.
 * @param {PupilRow[]} pupils
 */
function columnsOf(pupils) {
  const handOuts = new Set(pupils.flatMap(({ hand_outs }) => hand_outs.map(({ original }) => original)));
  const titles = new Map(pupils.flatMap(({ results }) => results.map(({ game, title }) => [game, title])));
  const games = [...titles].map(([game, title]) => ({ game, title }));
  return { handOuts: [...handOuts].sort(), games: games.sort((one, other) => one.title.localeCompare(other.title)) };
}

/**
 * @param {PupilRow} pupil
 * @param {ReturnType<typeof columnsOf>} columns
 */
function workOf({ hand_outs, results }, { handOuts, games }) {
  return {
    progress: handOuts.map((area) => progressInWords(hand_outs.find(({ original }) => original === area))),
    summaries: games.map(({ game }) => results.find((summary) => summary.game === game)),
  };
}

/** @param {PupilRow[]} pupils */
function pupilTable(pupils) {
  const columns = columnsOf(pupils);
  const rows = pupils.map((pupil) => {
    const { progress, summaries } = workOf(pupil, columns);
    const built =
      pupil.rooms + pupil.things > 0 ? `${counted(pupil.rooms, "room")}, ${counted(pupil.things, "thing")}` : "";
    return [
      element("span", {}, playerButton(pupil.account, pupil.real_name || pupil.name), element("small", {}, pupil.name)),
      pupil.is_here ? element("span", { className: "added" }, "Here") : "",
      ...summaries.map((found) =>
        found ? element("span", {}, found.best, element("small", {}, counted(found.plays, "play"))) : "",
      ),
      ...progress,
      built,
      pupil.published.join(", "),
    ];
  });
  const work = [...columns.games.map(({ title }) => title), ...columns.handOuts.map((area) => `Hand-out ${area}`)];
  return table(["Pupil", "Now", ...work, "Built", "Published"], rows, "No pupils were found. Add some under Class.");
}

/**
 * Redraws the table where it has changed, and keeps how far it is scrolled.
 * @param {PupilRow[]} pupils
 * @param {HTMLElement} parent
 */
function drawPupils(pupils, parent) {
  const scrolled = parent.firstElementChild?.scrollLeft ?? 0;
  refill(parent, [pupilTable(pupils)]);
  parent.firstElementChild?.scrollTo({ left: scrolled });
}

function allPupils() {
  return allRows((search) => ask("pupils", search));
}

async function downloadTable() {
  const pupils = await allPupils();
  const columns = columnsOf(pupils);
  const rows = pupils.map((pupil) => {
    const { progress, summaries } = workOf(pupil, columns);
    const results = summaries.flatMap((found) => [found?.best ?? "", found?.plays ?? 0]);
    return [
      pupil.real_name,
      pupil.name,
      ...results,
      ...progress,
      pupil.rooms,
      pupil.things,
      pupil.published.join(", "),
    ];
  });
  const games = columns.games.flatMap(({ title }) => [`${title}: best`, `${title}: plays`]);
  const handOuts = columns.handOuts.map((area) => `Hand-out ${area}`);
  downloadSpreadsheet("class.csv", [["Pupil", "Name", ...games, ...handOuts, "Rooms", "Things", "Published"], ...rows]);
  return `class.csv has ${counted(rows.length, "pupil")}.`;
}

async function downloadEveryResult() {
  const rows = [];
  for (const { account, real_name, name } of (await allPupils()).filter(({ results }) => results.length > 0)) {
    for (const { title, result, at } of (
      await allRows((search) => ask("played_games", { account, ...search }))
    ).reverse()) {
      // Swedish writes a local time in the ISO order, which sorts rightly.
      rows.push([real_name, name, title, result, new Date(at * 1000).toLocaleString("sv")]);
    }
  }
  downloadSpreadsheet("results.csv", [["Pupil", "Name", "Game", "Result", "When"], ...rows]);
  return `results.csv has ${counted(rows.length, "result")}.`;
}

export function resultsView() {
  const pupils = new Listing({
    searchLabel: "Find a pupil",
    fetchPage: (search) => ask("pupils", { ...search, per_page: 100 }),
    draw: drawPupils,
  });
  pupils.element.id = "pupils";
  let timer = 0;
  const keepFresh = async () => {
    if (!pupils.element.closest("dialog")?.open) return;
    if (!document.hidden) await pupils.refresh();
    clearTimeout(timer);
    timer = window.setTimeout(keepFresh, REFRESH_MILLIS);
  };
  return async () => {
    const downloads = row(
      actionButton("Download the table", downloadTable),
      actionButton("Download every result", downloadEveryResult),
    );
    const listing = await pupils.refresh();
    clearTimeout(timer);
    timer = window.setTimeout(keepFresh, REFRESH_MILLIS);
    return [section("The class's work, with each pupil's best results", downloads, listing)];
  };
}
