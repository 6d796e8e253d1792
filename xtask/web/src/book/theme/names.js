// Calls each object of a record what the lesson's source calls it. The record itself only numbers them.

/** Lists in the state whose `name`s are a shader's variables, which may look just like a record's names. */
const VARIABLES = ["attributes", "samplers", "uniforms"];

/** @param {Step[]} steps @param {(line: number) => string[]} sourceAt the JavaScript and the Rust of a line of Rust @returns {Step[]} */
export function withSourceNames(steps, sourceAt) {
  const names = sourceNames(steps, sourceAt);
  /** @param {unknown} value @param {string} key @param {string} list @returns {unknown} */
  const renamed = (value, key, list) => {
    if (Array.isArray(value)) return value.map((item) => renamed(item, key, key));
    if (value && typeof value === "object") {
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, renamed(item, key, list)]));
    }
    const isObject = typeof value === "string" && key !== "image" && !(key === "name" && VARIABLES.includes(list));
    return isObject ? (names.get(value) ?? value) : value;
  };
  const renamedArg = (/** @type {Arg} */ arg) => (arg.object ? { object: names.get(arg.object) ?? arg.object } : arg);

  return steps.map((step) => {
    const own = [...step.args, step.result].map((arg) => arg?.object);
    const text = step.text.replace(/"(?:[^"\\]|\\.)*"|\w+/g, (word) => (own.includes(word) && names.get(word)) || word);
    const state = /** @type {State} */ (renamed(step.state, "", ""));
    return { ...step, text, state, args: step.args.map(renamedArg), result: step.result && renamedArg(step.result) };
  });
}

/** @param {Step[]} steps @param {(line: number) => string[]} sourceAt */
function sourceNames(steps, sourceAt) {
  const made = steps.flatMap(({ name: call, args, result, line }) => {
    if (!result?.object || !call.startsWith("create")) return [];
    // `initShaders` makes three objects on one line, and returns the program.
    const maker = new RegExp(`(\\w+) = (?:gl\\.create_?${call.slice("create".length)}${call === "createProgram" ? "|page\\.init_?shaders" : ""})\\(`, "i");
    const variable = sourceAt(line).map((code) => maker.exec(code)?.[1]).find(Boolean);
    const stage = call === "createShader" && (args[0].constant?.spelling.includes("VERTEX") ? "vertexShader" : "fragmentShader");
    return [{ object: result.object, name: variable ?? (stage || result.object.replace(/\d+$/, "")) }];
  });
  // A function that is called twice makes two objects under one name.
  return new Map(made.map((one) => {
    const namesakes = made.filter(({ name }) => name === one.name);
    return [one.object, namesakes.length > 1 ? `${one.name}_${namesakes.indexOf(one) + 1}` : one.name];
  }));
}
