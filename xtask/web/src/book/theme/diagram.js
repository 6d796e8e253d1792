// Draws the state after a call. crates/gles-record/src/state.rs gives the state's shape.

import { numberOf } from "./canvas.js";
import { all, make, say } from "./dom.js";

const SHOWN_NUMBERS = 16;
/** How far below a card's top its wires meet it, in pixels. */
const WIRE_DROP = 32;
const ATTRIBUTE_COLORS = 4;
/** The calls whose last arguments are a setting that the snapshot leaves out. */
const SETTINGS = ["viewport", "clearColor", "clearDepth", "depthFunc", "depthMask", "blendFunc", "cullFace",
  "clearStencil", "stencilFunc", "stencilOp", "stencilMask"];

/** @typedef {Map<string, HTMLImageElement>} Images */

export class Diagram {
  #boards = make("div", "boards");
  #wires = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  #settings = make("div");
  element;

  /** @param {HTMLElement} picture stands beside the state */
  constructor(picture) {
    this.element = make("div", "diagram", this.#boards, make("aside", "", picture, this.#settings));
    new ResizeObserver(() => this.#drawWires()).observe(this.#boards);
  }

  /** @param {Step[]} calls @param {number} at @param {Images} images */
  show(calls, at, images) {
    const draw = (/** @type {number} */ index) => [boards(calls, index, images), settings(calls, index)];
    const [now, before] = [draw(at), draw(Math.max(0, at - 1))];
    this.#boards.replaceChildren(...now[0], this.#wires);
    this.#settings.replaceChildren(...now[1]);

    const earlier = new Map(all("[data-key]", make("div", "", ...before.flat())).map((part) => [part.dataset.key, part]));
    for (const part of all("[data-key]", this.element)) {
      const old = earlier.get(part.dataset.key);
      // A card counts as changed when it appears. After that, its parts speak for themselves.
      const isSame = part.matches(".card") ? old?.className === part.className : old?.isEqualNode(part);
      const isInNewCard = part.parentElement?.closest(".changed");
      part.classList.toggle("changed", !isSame && !isInNewCard && !part.matches(".absent"));
    }
    this.#drawWires();
  }

  /** Joins each card to the one that it names in `data-to`. */
  #drawWires() {
    const origin = this.#boards.getBoundingClientRect();
    const cards = all(".card", this.#boards);
    const paths = all("[data-to]", this.#boards).flatMap((part) => {
      const ends = [part.closest(".card"), cards.findLast((card) => card.dataset.key === part.dataset.to)];
      const [a, b] = ends.flatMap((end) => end?.getBoundingClientRect() ?? []);
      // In one column, the cards' own words say what the wires would.
      if (!b || b.left < a.right) return [];
      const [x1, x2] = [a.right - origin.left, b.left - origin.left];
      const [y1, y2] = [a, b].map((box) => box.top + WIRE_DROP - origin.top);
      const middle = (x1 + x2) / 2;
      const path = document.createElementNS(this.#wires.namespaceURI, "path");
      path.setAttribute("d", `M${x1} ${y1}C${middle} ${y1} ${middle} ${y2} ${x2 - 1} ${y2}m-6-4 6 4-6 4`);
      path.setAttribute("class", part.className);
      return [path];
    });
    this.#wires.replaceChildren(...paths);
  }
}

/** A piece of state, which is marked when it changes. @param {string} key @param {string} className @param {...(Node | string)} content */
function fact(key, className, ...content) {
  const element = make("span", className, ...content);
  element.dataset.key = key;
  return element;
}

/** A fact that leads to another card. @param {string} key @param {string} className @param {string} target @param {string} text */
function wire(key, className, target, text) {
  const element = fact(`${key}/${className.split(" ")[0]}`, className, `→ ${text}`);
  element.dataset.to = target;
  return element;
}

/** @param {string} key @param {string | false} text */
function badge(key, text) {
  return text ? fact(`${key}/badge`, "badge", text) : "";
}

/**
 * A card for each object that the run will have, so that none moves when another appears.
 * @param {string} title @param {string[]} names @param {(name: string) => (Node | string)[] | undefined} content
 */
function column(title, names, content) {
  const cards = [...new Set(names)].map((name) => {
    const parts = content(name);
    return fact(name, parts ? "card" : "card absent", make("b", "", name), ...(parts ?? []));
  });
  return make("div", "column", make("h4", "", title), ...cards);
}

/** @param {Step[]} calls @param {number} at @param {Images} images */
function boards(calls, at, images) {
  const { state } = calls[at];
  /**
   * @template {{name: string}} Item
   * @param {string} title @param {(state: State) => Item[]} list @param {(item: Item) => (Node | string)[]} card
   */
  const columnOf = (title, list, card) => {
    const names = calls.flatMap((call) => list(call.state).map((item) => item.name));
    return column(title, names, (name) => {
      const item = list(state).find((item) => item.name === name);
      return item && card(item);
    });
  };
  const vertices = make("div", "board vertices",
    columnOf(say("Attributes", "attribute 变量"), (s) => s.attributes, (attribute) => attributeCard(attribute, state)),
    columnOf(say("Buffers, with offsets in bytes", "缓冲区（下方为字节偏移）"), (s) => s.buffers, (buffer) => bufferCard(buffer, calls, at)),
  );
  const hasTargets = calls.some((call) => call.state.framebuffers.length > 0);
  const title = say("Framebuffers, and what is attached", "帧缓冲区及其关联对象");
  const targets = hasTargets ? [make("div", "board", columnOf(title, (s) => s.framebuffers, (item) => framebufferCard(item, state)))] : [];
  if (calls.every((call) => call.state.textures.length === 0)) return [vertices, ...targets];

  const units = calls.flatMap(({ state }) => [state.activeUnit, ...state.samplers.map((s) => s.unit)]);
  const unitNames = units.sort((a, b) => a - b).map((unit) => `TEXTURE${unit}`);
  const textures = make("div", "board textures",
    columnOf(say("Samplers", "取样器"), (s) => s.samplers, samplerCard),
    column(say("Texture units", "纹理单元"), unitNames, (name) => unitCard(name, state)),
    columnOf(say("Textures", "纹理"), (s) => s.textures, (texture) => textureCard(texture, images)),
  );
  return [vertices, textures, ...targets];
}

/** @param {AttributeState} attribute @param {State} state */
function colorOf(attribute, state) {
  return `color-${state.attributes.indexOf(attribute) % ATTRIBUTE_COLORS}${attribute.enabled ? "" : " off"}`;
}

/** @param {AttributeState} attribute @param {State} state */
function attributeCard(attribute, state) {
  const { name, enabled, pointer } = attribute;
  const status = fact(`${name}/enabled`, enabled ? "badge" : "badge off", enabled ? say("enabled", "已开启") : say("off", "未开启"));
  if (!pointer) return [status, fact(`${name}/buffer`, "detail", say("no buffer", "未连接缓冲区"))];
  const { buffer, size, type, stride, offset } = pointer;
  const link = wire(name, `buffer ${colorOf(attribute, state)}`, buffer, `${buffer} · ${size} × ${type}`);
  return [status, link, fact(`${name}/layout`, "detail", say(`stride ${stride}, offset ${offset}`, `步进 ${stride}，偏移 ${offset}`))];
}

/** @param {BufferState} buffer @param {Step[]} calls @param {number} at */
function bufferCard({ name, size, floats, target }, calls, at) {
  const { state } = calls[at];
  const isBound = name === state.arrayBuffer || name === state.elementBuffer;
  const [numbers, width] = floats ? [floats, 4] : indices(name, calls, at);
  const cells = [...numbers].slice(0, SHOWN_NUMBERS).map((number, index) => {
    const byte = index * width;
    const reader = state.attributes.find(({ pointer }) =>
      pointer?.buffer === name && byte >= pointer.offset && (byte - pointer.offset) % pointer.step < pointer.width);
    const cell = make("span", `cell ${reader ? colorOf(reader, state) : ""}`, round(number), make("small", "", String(byte)));
    return Object.assign(cell, { title: reader?.name ?? "" });
  });
  const more = size > cells.length * width ? "…" : "";
  return [
    fact(`${name}/size`, "size", say(`${size} bytes`, `${size} 字节`)),
    badge(name, isBound && (target ?? false)),
    cells.length > 0 ? fact(`${name}/bytes`, "bytes", ...cells, more) : "",
  ];
}

/**
 * The contents of an index buffer, and the bytes in each index. Only a draw says how to read them.
 * @param {string} name @param {Step[]} calls @param {number} at @returns {[Iterable<number>, number]}
 */
function indices(name, calls, at) {
  const { ELEMENT_ARRAY_BUFFER, UNSIGNED_SHORT, UNSIGNED_INT } = WebGLRenderingContext;
  const own = calls.filter(({ state }) => state.elementBuffer === name);
  const upload = own.find((call) => call.name === "bufferData" && numberOf(call.args[0]) === ELEMENT_ARRAY_BUFFER);
  const bytes = new Uint8Array(upload && calls.indexOf(upload) <= at ? (upload.args[1].data?.bytes ?? []) : []);
  const types = own.filter((call) => call.name === "drawElements").map((call) => numberOf(call.args[2]));
  if (types.includes(UNSIGNED_INT)) return [new Uint32Array(bytes.buffer, 0, bytes.length >> 2), 4];
  return types.includes(UNSIGNED_SHORT) ? [new Uint16Array(bytes.buffer, 0, bytes.length >> 1), 2] : [bytes, 1];
}

/** @param {SamplerState} sampler */
function samplerCard({ name, unit, set }) {
  const text = say(`unit ${unit}`, `${unit} 号单元`) + (set ? "" : say(" (unset)", "（默认）"));
  return [wire(name, set ? "unit" : "unit off", `TEXTURE${unit}`, text)];
}

/** @param {string} name @param {State} state */
function unitCard(name, state) {
  const unit = state.units.find(({ unit }) => `TEXTURE${unit}` === name);
  const links = /** @type {const} */ (["TEXTURE_2D", "TEXTURE_CUBE_MAP"]).flatMap((target) => {
    const texture = unit?.[target];
    return texture ? [wire(name, target, texture, `${target.replace("TEXTURE_", "")}: ${texture}`)] : [];
  });
  const active = badge(name, name === `TEXTURE${state.activeUnit}` && say("active", "已激活"));
  return [active, ...(links.length > 0 ? links : [fact(`${name}/empty`, "detail", say("empty", "空"))])];
}

/** @param {TextureState} texture @param {Images} images */
function textureCard(texture, images) {
  const { name, image, base, levels, faces, target, black } = texture;
  const { width, height, format, type } = base ?? {};
  const contents = [`${width}×${height}`, format, type];
  if (levels > 1) contents.push(say(`${levels} levels`, `共 ${levels} 级`));
  if (target === "TEXTURE_CUBE_MAP") contents.push(say(`${faces} of 6 faces`, `${faces}/6 个面`));
  const parameters = Object.entries({ MIN: texture.minFilter, MAG: texture.magFilter, S: texture.wrapS, T: texture.wrapT });
  return [
    fact(`${name}/file`, "size", image ?? ""),
    fact(`${name}/image`, "detail contents", thumbnail(images.get(image ?? "")), width ? contents.join(" · ") : say("no picture", "没有图像")),
    make("span", "parameters", ...parameters.map(([label, value]) => fact(`${name}/${label}`, "", make("small", "", label), ` ${value}`))),
    black ? fact(`${name}/black`, "warning", say(`samples as black: ${black}`, `采样结果为黑色：${black}`)) : "",
  ];
}

/** @param {FramebufferState} framebuffer @param {State} state */
function framebufferCard({ name, attachments, incomplete }, state) {
  const attached = attachments.map(({ point, image, storage }) =>
    fact(`${name}/${point}`, "detail", `${point} → ${image} · ${storage?.replace("x", "×") ?? say("no pixels", "没有像素")}`));
  const warning = incomplete ? fact(`${name}/status`, "warning", incomplete) : "";
  return [badge(name, name === state.framebuffer && say("draws go here", "绘制目标")), ...attached, warning];
}

/** Shrinking a photo at every step would be slow. @type {WeakMap<HTMLImageElement, HTMLCanvasElement>} */
const thumbnails = new WeakMap();

/** @param {HTMLImageElement | undefined} image */
function thumbnail(image) {
  if (!image) return "";
  const canvas = make("canvas", { width: 64, height: 64 });
  canvas.getContext("2d")?.drawImage(thumbnails.get(image) ?? image, 0, 0, canvas.width, canvas.height);
  thumbnails.set(image, canvas);
  return canvas;
}

/** The uniforms and settings so far. @param {Step[]} calls @param {number} at */
function settings(calls, at) {
  const { program, arrayBuffer, flipY, enabled, samplers } = calls[at].state;
  const general = new Map([["useProgram", program ?? "null"], ["ARRAY_BUFFER", arrayBuffer ?? "null"]]);
  const { framebuffer, framebuffers } = calls[at].state;
  if (framebuffers.length > 0) general.set("FRAMEBUFFER", framebuffer ?? say("null (the canvas)", "null（画布）"));
  if (flipY) general.set("UNPACK_FLIP_Y_WEBGL", "true");
  if (enabled.length > 0) general.set("enable", enabled.join(", "));
  const uniforms = new Map();
  for (const { name, args, text = "" } of calls.slice(0, at + 1)) {
    const uniform = args[0]?.uniform;
    if (SETTINGS.includes(name)) general.set(name, text.slice(text.indexOf("(") + 1, -2).replaceAll("gl.", ""));
    if (uniform && !samplers.some((sampler) => sampler.name === uniform)) {
      const numbers = args.at(-1)?.floats ?? args.at(-1)?.ints ?? args.slice(1).map(numberOf);
      uniforms.set(uniform, name.startsWith("uniformMatrix") ? matrix(numbers) : numbers.map(round).join(", "));
    }
  }
  return [...list(say("Settings", "设置"), general), ...list(say("Uniforms", "uniform 变量"), uniforms)];
}

/** @param {string} title @param {Map<string, Node | string>} values */
function list(title, values) {
  const items = [...values].map(([name, value]) => fact(`setting/${name}`, "setting", make("small", "", name), " ", value));
  return items.length > 0 ? [make("h4", "", title), ...items] : [];
}

/** @param {number[]} numbers column by column */
function matrix(numbers) {
  const element = make("span", "matrix", ...numbers.map((number) => make("span", "", round(number))));
  element.style.setProperty("--side", String(Math.sqrt(numbers.length)));
  return element;
}

/** @param {number} number */
function round(number) {
  return String(Number(number.toFixed(2)));
}
