// Spares a restart the upload of a large picture, which takes ten times as long as all its other calls.
//
// A texture that holds just such a picture is kept when the lesson deletes it. If the next run
// uploads the same picture in the same way, the kept texture stands in for the new one.

const LARGE_PIXELS = 1e6;
/** The calls that change a bound texture's texels, but for `texImage2D`. */
const WRITES = /** @type {const} */ (["texSubImage2D", "copyTexImage2D", "copyTexSubImage2D"]);

/** @typedef {{texture: WebGLTexture, image: HTMLImageElement, how: string}} Upload */

/** @param {WebGLRenderingContext} gl @returns {() => void} frees the kept textures that no run has taken */
export function reuseUploads(gl) {
  const plain = WebGLRenderingContext.prototype;
  /** By the lesson's texture. @type {WeakMap<WebGLTexture, WebGLTexture>} */
  const standIns = new WeakMap();
  /** What each texture holds, or null if that is anything but one large picture. @type {WeakMap<WebGLTexture, Upload | null>} */
  const contents = new WeakMap();
  /** @type {Upload[]} */
  const kept = [];
  const real = (/** @type {WebGLTexture | null} */ texture) => (texture && standIns.get(texture)) ?? texture;
  const bound = () => /** @type {WebGLTexture | null} */ (gl.getParameter(gl.TEXTURE_BINDING_2D));
  const spoil = (/** @type {WebGLTexture | null} */ texture) => texture && contents.set(texture, null);

  /** @param {WebGLTexture} old @param {WebGLTexture | null} fresh */
  function rebind(old, fresh) {
    const active = gl.getParameter(gl.ACTIVE_TEXTURE);
    for (let unit = gl.getParameter(gl.MAX_COMBINED_TEXTURE_IMAGE_UNITS) - 1; unit >= 0; unit--) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      if (bound() === old) plain.bindTexture.call(gl, gl.TEXTURE_2D, fresh);
    }
    gl.activeTexture(active);
  }

  /** @param {WebGLTexture} texture @param {Upload} upload */
  function standIn(texture, upload) {
    const names = [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER, gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T];
    const values = names.map((name) => gl.getTexParameter(gl.TEXTURE_2D, name));
    rebind(texture, upload.texture);
    names.forEach((name, at) => gl.texParameteri(gl.TEXTURE_2D, name, values[at]));
    plain.deleteTexture.call(gl, texture);
    standIns.set(texture, upload.texture);
  }

  /** @param {unknown[]} args */
  gl.texImage2D = (...args) => {
    const [[target, level], image, texture] = [args, args.at(-1), bound()];
    const isLarge = image instanceof HTMLImageElement && image.naturalWidth * image.naturalHeight > LARGE_PIXELS;
    if (isLarge && target === gl.TEXTURE_2D && level === 0 && texture && !contents.has(texture)) {
      const unpacking = [gl.UNPACK_FLIP_Y_WEBGL, gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL].map((name) => gl.getParameter(name));
      const how = [...args.slice(0, -1), ...unpacking].join();
      const at = kept.findIndex((upload) => upload.image === image && upload.how === how);
      if (at >= 0) return standIn(texture, kept.splice(at, 1)[0]);
      contents.set(texture, { texture, image, how });
    } else if (target === gl.TEXTURE_2D) {
      spoil(texture);
    }
    Reflect.apply(plain.texImage2D, gl, args);
  };
  for (const name of WRITES) {
    /** @param {unknown[]} args */
    gl[name] = (...args) => {
      spoil(bound());
      Reflect.apply(plain[name], gl, args);
    };
  }
  gl.framebufferTexture2D = (target, attachment, face, texture, level) => {
    spoil(real(texture));
    plain.framebufferTexture2D.call(gl, target, attachment, face, real(texture), level);
  };
  gl.bindTexture = (target, texture) => plain.bindTexture.call(gl, target, real(texture));
  gl.deleteTexture = (texture) => {
    const upload = contents.get(real(texture) ?? {});
    if (!upload) return plain.deleteTexture.call(gl, real(texture));
    rebind(upload.texture, null);
    kept.push(upload);
  };
  return () => kept.splice(0).forEach(({ texture }) => plain.deleteTexture.call(gl, texture));
}
