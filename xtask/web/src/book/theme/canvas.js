// The scripts of crates/gles-canvas/src/browser, which the book holds in browser/.

/** @param {string} file */
const load = (file) => import(new URL(`../browser/${file}`, import.meta.url).href);

/**
 * @type {[
 *   typeof import("../../../../../crates/gles-canvas/src/browser/host.js"),
 *   typeof import("../../../../../crates/gles-canvas/src/browser/lesson.js"),
 *   typeof import("../../../../../crates/gles-canvas/src/browser/widgets.js"),
 * ]}
 */
const modules = await Promise.all([load("host.js"), load("lesson.js"), load("widgets.js")]);

export const [{ Host, getContext }, { commandLine, fetchAsset, fetchLesson, fromFlags, messagesOf, numberOf, readPicture, withScene }, { Widgets }] = modules;

/** @type {typeof import("../../../../../crates/gles-canvas/src/browser/replayer.js")} */
export const { Replayer } = await load("replayer.js");
