// Takes the reader's own pictures, from a button or a drop.

import { getContext, readPicture } from "./canvas.js";
import { button, causeOf, make, say } from "./dom.js";

/** @typedef {import("./runner.js").Runner} Runner */

const LARGEST_FILE_MB = 200;
const DOWNLOAD_STARTS_WITHIN_MS = 60_000;

/** @param {Runner} runner @param {HTMLElement} zone takes drops @param {(cause: string) => void} complain */
export function pictures(runner, zone, complain) {
  const most = runner.lesson.images;
  if (most === 0) return [];
  /** The slot that the next picture fills. After the last, they are replaced in turn. */
  let next = 0;

  /** @param {HTMLImageElement[]} all */
  const show = (all) => {
    complain("");
    Object.assign(runner, { pictures: all, assets: [] }).adjust(runner.settings);
  };
  /** @param {File[]} files */
  const add = async (files) => {
    try {
      if (files.length > most) throw new Error(say(`Too many pictures: this lesson takes ${most}.`, `图片太多：本课最多用 ${most} 张。`));
      const added = await Promise.all(files.map((file) => read(file, runner)));
      const at = next + added.length > most ? 0 : next;
      next = at + added.length;
      show(runner.pictures.toSpliced(at, added.length, ...added));
    } catch (error) {
      complain(causeOf(error));
    }
  };
  const input = make("input", { type: "file", accept: "image/*", multiple: most > 1, hidden: true });
  input.onchange = () => add([...(input.files ?? [])]).then(() => (input.value = ""));
  const choose = button("", say("Use your own picture…", "换成自己的图片…"), () => input.click());
  const restore = button("restore", say("Restore", "恢复原图"), () => {
    next = 0;
    show([]);
  });

  const save = button("save", say("Save the picture", "保存图片"), () => download(runner, complain));

  zone.ondragover = (event) => {
    event.preventDefault();
    zone.classList.add("dropping");
  };
  zone.ondragleave = () => zone.classList.remove("dropping");
  zone.ondrop = (event) => {
    event.preventDefault();
    zone.classList.remove("dropping");
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) add(files);
  };

  const hint = make("small");
  runner.addEventListener("run", () => {
    restore.hidden = runner.pictures.length + runner.assets.length === 0;
    hint.textContent = hintOf(runner, next % most);
  });
  return [make("div", "pictures", input, choose, restore, hint, save)];
}

/** Saves all the canvas's pixels, however small it is shown. @param {Runner} runner @param {(cause: string) => void} complain */
function download({ host, lesson, settings }, complain) {
  const name = `${lesson.name}-${settings.scene ?? lesson.scenes[0].name}.png`;
  host.canvas.toBlob((png) => {
    if (!png) return complain(say("The browser couldn't make a PNG of this picture.", "浏览器无法把这幅画面存成 PNG。"));
    const href = URL.createObjectURL(png);
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_STARTS_WITHIN_MS);
  });
}

/** @param {File} file @param {Runner} runner */
async function read(file, runner) {
  const { name, size } = file;
  if (size > LARGEST_FILE_MB * 1e6) throw new Error(say(`${name} is over ${LARGEST_FILE_MB} MB.`, `${name} 超过了 ${LARGEST_FILE_MB} MB。`));
  const image = await readPicture(file);
  const gl = getContext(runner.host.canvas);
  const [width, height, side] = [image.naturalWidth, image.naturalHeight, gl.getParameter(gl.MAX_TEXTURE_SIZE) ?? Infinity];
  if (Math.max(width, height) <= side) return image;
  throw new Error(say(
    `${name} is ${width}×${height}, but a texture's side can be at most ${side} here (MAX_TEXTURE_SIZE). Scale it down first.`,
    `${name} 的尺寸是 ${width}×${height}，而这里纹理的边长最大只能是 ${side}（MAX_TEXTURE_SIZE）。请先把它缩小。`,
  ));
}

/** @param {Runner} runner @param {number} slot the one that the next picture fills */
function hintOf({ lesson, pictures, assets }, slot) {
  if (pictures.length > 0 && assets.length > 0) {
    return say("This command names its own picture. Yours returns with the next scene.", "这条命令指定了图片。换一个场景，你的图片就会回来。");
  }
  const privacy = say(" Pictures stay on your computer.", "图片不会上传。");
  const [most, number] = [lesson.images, slot + 1];
  if (most === 1) return say("Or drop one on the canvas.", "也可以把图片拖到画布上。") + privacy;
  return say(`Or drop one on the canvas. The next is picture ${number} of ${most}.`, `也可以把图片拖到画布上。共 ${most} 张，下一张是第 ${number} 张。`) + privacy;
}
