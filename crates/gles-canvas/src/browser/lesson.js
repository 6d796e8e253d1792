// Fetches a lesson's files, and reads its settings.

const SITE = new URL("../", import.meta.url);

/** @param {URL} url */
async function download(url) {
  const name = decodeURIComponent(url.pathname.slice(url.pathname.lastIndexOf("/") + 1));
  const failed = (status = "") => errorOf({ en: `${name} didn't download${status}.`, zh: `${name} 下载失败${status}。` });
  const response = await fetch(url).catch(() => Promise.reject(failed()));
  if (!response.ok) throw failed(` (HTTP ${response.status})`);
  return response.blob().catch(() => Promise.reject(failed()));
}

/** @param {URL} url */
async function fetchText(url) {
  return (await download(url)).text();
}

/** @param {string} name such as "lesson-04-textured-quad" @returns {Promise<Lesson>} */
export async function fetchLesson(name) {
  const url = new URL(`lessons/${encodeURIComponent(name)}/`, SITE);
  const { shaderFiles, ...description } = JSON.parse(await fetchText(new URL("lesson.json", url)));
  /** @param {string} file */
  const fetchShader = async (file) => [file, await fetchText(new URL(`shaders/${file}`, url))];
  const shaders = Object.fromEntries(await Promise.all(shaderFiles.map(fetchShader)));
  return { ...description, url, shaders };
}

/** @param {Blob} file @param {string} name */
async function loadImage(file, name) {
  const [image, url] = [new Image(), URL.createObjectURL(file)];
  // Unlike `decode()`, these events also fire in a hidden tab.
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(errorOf({ en: `The browser can't read ${name} as a picture.`, zh: `浏览器无法把 ${name} 当作图片读取。` }));
    image.src = url;
  }).finally(() => URL.revokeObjectURL(url));
  // The record of calls names an image by this.
  image.alt = name;
  return image;
}

/** All who ask for a picture share one download, and one element. @type {Map<string, Promise<HTMLImageElement>>} */
const assets = new Map();

/** One of the pictures in assets/. @param {string} name */
export function fetchAsset(name) {
  const image = assets.get(name) ?? download(new URL(`assets/${name}`, SITE)).then((file) => loadImage(file, name));
  assets.set(name, image);
  image.catch(() => assets.delete(name));
  return image;
}

/** The reader's own picture. @param {File} file */
export function readPicture(file) {
  return loadImage(file, file.name);
}

/** @param {Settings} settings */
export function toFlags(settings) {
  return Object.entries(settings).flatMap(([name, value]) => [`--${name}`, value]);
}

/** @param {string[]} flags @returns {Settings} */
export function fromFlags(flags) {
  const names = flags.filter((_, index) => index % 2 === 0);
  return Object.fromEntries(names.map((name, index) => [name.slice(2), flags[index * 2 + 1]]));
}

/** The command that shows the same thing natively. @param {Description} lesson @param {Settings} settings */
export function commandLine(lesson, settings) {
  const flags = toFlags(settings);
  return ["cargo run -p", lesson.name, ...(flags.length > 0 ? ["--", ...flags] : [])].join(" ");
}

/**
 * Everything that the reader or the scene chose. The reader's choice wins.
 * @param {Description} lesson @param {Settings} settings @returns {Settings}
 */
export function withScene(lesson, settings) {
  const name = settings.scene ?? lesson.scenes[0].name;
  const scene = lesson.scenes.find((scene) => scene.name === name);
  if (!scene) throw errorOf({ en: `${lesson.name} has no scene "${name}".`, zh: `${lesson.name} 没有场景“${name}”。` });
  return { ...scene.settings, ...settings, scene: name };
}

/**
 * A control's value for a twin, from the way that a flag spells it.
 * @param {Control} control @param {string} text
 */
export function toValue(control, text) {
  if (control.kind === "number") return Number(text);
  const index = control.values.indexOf(text);
  const [flag, values] = [`--${control.name}`, control.values.join(", ")];
  if (index < 0) throw errorOf({ en: `${flag} takes ${values}.`, zh: `${flag} 只能取 ${values}。` });
  if (control.constants) return Reflect.get(WebGLRenderingContext, control.constants[index]);
  return control.kind === "switch" ? text === "on" : text;
}

/** The reverse of `toValue`. @param {Control} control @param {unknown} value */
export function toText(control, value) {
  return control.values.find((text) => toValue(control, text) === value) ?? String(value);
}

/** @param {Words} words @returns {string} those of the page's language */
export function inPageLanguage(words) {
  return document.documentElement.lang.startsWith("zh") ? words.zh : words.en;
}

/** @param {Words} words */
export function errorOf(words) {
  return new Error(inPageLanguage(words));
}

/** What a run had to say, in the page's language. @param {Messages} report */
export function messagesOf({ explanations, failure }) {
  return [...explanations.map(({ text }) => text), ...(failure ? [failure] : [])].map(inPageLanguage).join("\n").trim();
}

/** The number that WebGL takes an argument for, or NaN. @param {Arg} arg */
export function numberOf(arg) {
  return Number(arg.int ?? arg.float ?? arg.bool ?? arg.constant?.value ?? arg.attribute?.index);
}
