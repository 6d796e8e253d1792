// Turns a lesson's scenes and controls into form fields.

import { inPageLanguage, withScene } from "./lesson.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

export class Widgets {
  /** One `<label class="control">` for the scene, and one for each control. */
  element = document.createElement("form");
  /** Only what the reader chose, so that it makes the shortest command line. @type {Settings} */
  settings = {};
  #lesson;
  /** @type {Map<string, Field>} */
  #fields = new Map();

  /** @param {Description} lesson @param {(settings: Settings, name: string) => void} changed */
  constructor(lesson, changed) {
    this.#lesson = lesson;
    this.#add("scene", inPageLanguage({ en: "A named set of the other controls' values", zh: "场景：其余控制项的一组预设值" }), select(lesson.scenes.map(({ name }) => name)));
    for (const control of lesson.controls) this.#add(control.name, inPageLanguage(control.help), fieldFor(control));
    this.show({});

    this.element.addEventListener("submit", (event) => event.preventDefault());
    this.element.addEventListener("change", ({ target }) => {
      const field = /** @type {Field} */ (target);
      if (!isValid(field)) return;
      // Choosing a scene drops the reader's other choices, so that it looks like its screenshot.
      const kept = field.name === "scene" ? {} : this.settings;
      this.settings = { ...kept, [field.name]: isCheckbox(field) ? (field.checked ? "on" : "off") : field.value };
      changed(this.settings, field.name);
    });
  }

  /** Shows the values that a run used. @param {Settings} values a report's `values` */
  show(values) {
    const defaults = Object.fromEntries(this.#lesson.controls.map((control) => [control.name, control.default]));
    const shown = { ...defaults, ...withScene(this.#lesson, this.settings), ...values };
    for (const [name, field] of this.#fields) {
      if (isCheckbox(field)) field.checked = shown[name] === "on";
      else field.value = shown[name];
    }
  }

  /** @param {string} name @param {string} help @param {Field} field */
  #add(name, help, field) {
    const label = Object.assign(document.createElement("label"), { className: "control", title: help });
    label.append(Object.assign(document.createElement("code"), { textContent: `--${name}` }), " ", field);
    field.name = name;
    this.#fields.set(name, field);
    this.element.append(label);
  }
}

/** @param {Field} field @returns {field is HTMLInputElement & {type: "checkbox"}} */
function isCheckbox(field) {
  return field.type === "checkbox";
}

/** The browser would word its complaint in its own language, not the page's. @param {Field} field */
function isValid(field) {
  field.setCustomValidity("");
  if (field instanceof HTMLInputElement && !field.validity.valid) {
    field.setCustomValidity(inPageLanguage({ en: `Give a number from ${field.min} to ${field.max}.`, zh: `请输入 ${field.min} 到 ${field.max} 之间的数。` }));
  }
  return field.reportValidity();
}

/** @param {string[]} values @param {string[]} [labels] */
function select(values, labels = values) {
  const element = document.createElement("select");
  element.append(...values.map((value, index) => new Option(labels[index], value)));
  return element;
}

/** @param {Control} control @returns {Field} */
function fieldFor({ kind, values, constants, min, max }) {
  if (kind === "constant" || kind === "word") return select(values, constants ?? values);
  const number = { type: "number", min: String(min), max: String(max), step: "any", required: true };
  return Object.assign(document.createElement("input"), kind === "switch" ? { type: "checkbox" } : number);
}
