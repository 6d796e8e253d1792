// The reader's text of one shader, as this browser keeps it for every tab and every later visit.
//
// The keys are LESSON/FILE for the text, LESSON/FILE/good for the last edit that worked, and
// LESSON/FILE/trying while an edit is on trial. A visit that finds the third knows that it hung.

import { recall, remember } from "./dom.js";

/** Fires "elsewhere" when another tab has changed the text. */
export class Edit extends EventTarget {
  file;
  original;
  text;
  /** The last text that worked. */
  good;
  /** False if the browser refuses to keep the text. */
  isSaved = true;
  /** Why the text isn't being run. @type {"slow" | "hung" | null} */
  hold = null;
  /** Whether the reader wants this text run, however long it takes. */
  isInsisted = false;
  /** A text that the reader may want back, and what displaced it. @type {{text: string, by: "reset" | "tab"} | null} */
  displaced = null;
  #key;
  /** What storage held when this tab last looked. */
  #stored;

  /** @param {Lesson} lesson @param {string} file */
  constructor(lesson, file) {
    super();
    this.file = file;
    this.#key = `${lesson.name}/${file}`;
    this.original = normalised(lesson.shaders[file]);
    this.#stored = recall(this.#key);
    this.text = this.#stored ?? this.original;
    this.good = recall(`${this.#key}/good`) ?? this.original;
    if (this.isUntried && recall(`${this.#key}/trying`) !== null) this.hold = "hung";
    // A page that waited in the browser's history has missed its "storage" events.
    for (const event of ["storage", "pageshow"]) addEventListener(event, () => this.#followOtherTab());
  }

  get isEdited() {
    return this.text !== this.original;
  }

  /** Whether the next run takes a text that has never been seen to work. */
  get isUntried() {
    return this.isEdited && this.text !== this.good && !this.hold;
  }

  get textToRun() {
    return this.hold ? this.good : this.text;
  }

  /** @param {string} text */
  type(text) {
    const theirs = recall(this.#key);
    if (theirs !== null && theirs !== this.#stored) this.displaced = { text: theirs, by: "tab" };
    else if (this.displaced?.by === "reset") this.displaced = null;
    this.#take(text);
    this.#save();
  }

  /** Goes back to the lesson's own text. */
  reset() {
    const { text } = this;
    this.type(this.original);
    this.displaced = { text, by: "reset" };
  }

  /** Brings the displaced text back. After another tab's change, this swaps the two. */
  undo() {
    if (!this.displaced) return;
    const { text, by } = this.displaced;
    this.displaced = by === "tab" && this.isEdited ? { text: this.text, by } : null;
    this.#take(text);
    this.#save();
  }

  /** Lifts the hold. A text that was found slow is then run with no more checks. */
  release() {
    this.isInsisted = this.hold === "slow";
    this.hold = null;
  }

  beginTrial() {
    remember(`${this.#key}/trying`, "");
  }

  endTrial() {
    remember(`${this.#key}/trying`, null);
  }

  /** @param {string} text what a run has drawn with */
  worked(text) {
    if (normalised(text) === normalised(this.good)) return;
    this.good = normalised(text) === this.original ? this.original : text;
    remember(`${this.#key}/good`, this.good === this.original ? null : text);
  }

  /** @param {string} text */
  #take(text) {
    this.text = text;
    this.isInsisted = false;
    this.hold = null;
  }

  #save() {
    this.isSaved = remember(this.#key, this.isEdited ? this.text : null);
    this.#stored = recall(this.#key);
    this.endTrial();
  }

  #followOtherTab() {
    const theirs = recall(this.#key);
    if (theirs === this.#stored) return;
    // While the other tab's reader types on, it is still this tab's own last text that is worth keeping.
    if (this.isEdited && this.displaced?.by !== "tab") this.displaced = { text: this.text, by: "tab" };
    this.#stored = theirs;
    this.#take(theirs ?? this.original);
    this.dispatchEvent(new Event("elsewhere"));
  }
}

/** As a text area would hold it. @param {string} text */
export function normalised(text) {
  return text.replaceAll("\r\n", "\n").trimEnd();
}
