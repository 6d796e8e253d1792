// The scripts of crates/gles-canvas/web, which the book holds in web/.

/** @param {string} file */
const load = (file) => import(new URL(`../web/${file}`, import.meta.url).href);

/**
 * @type {[
 *   typeof import("../../../crates/gles-canvas/web/host.js"),
 *   typeof import("../../../crates/gles-canvas/web/lesson.js"),
 *   typeof import("../../../crates/gles-canvas/web/widgets.js"),
 * ]}
 */
const modules = await Promise.all([load("host.js"), load("lesson.js"), load("widgets.js")]);

export const [{ Host, getContext }, { commandLine, fetchAsset, fetchLesson, readPicture }, { Widgets }] = modules;
