// Turns a reader's word into a pattern that finds its other spellings too.

/** Words for one thing. The book uses the first of each, and readers know the others from elsewhere. */
const SYNONYMS = [
  ["colour", "color"], ["centre", "center"], ["grey", "gray"], ["normalis", "normaliz"], ["rasteris", "rasteriz"],
  ["取样", "采样"], ["向量", "矢量"], ["亮度", "流明"], ["内插", "插值"], ["片元", "片段", "片断"], ["纹素", "纹理像素"],
  ["深度检测", "深度测试"], ["模板检测", "模板测试"], ["立方体纹理", "立方体贴图"], ["缓冲", "缓存"], ["法向量", "法线"],
];
const ANY_SYNONYM = new RegExp(`(${SYNONYMS.flat().sort((a, b) => b.length - a.length).join("|")})`);

/** What a name keeps in both languages: `texParameteri` and `tex_parameter_i32` give the same. @param {string} name */
function stem(name) {
  return name
    .toLowerCase()
    .replace(/_(u8_slice|with_image)$/, "")
    .replace(/_slice$/, "v")
    .replace(/_(i32|bool)/, "i")
    .replace(/(?<=\d)_f32/, "f")
    .replace(/_f32|[_-]/g, "");
}

/** The spellings of the names in a text, by their stems. @param {string} text */
export function collectNames(text) {
  return Map.groupBy(new Set(text.toLowerCase().match(/[a-z]\w{3,}/g)), stem);
}

/** The sources of a regular expression for each word. @param {string} query @param {Map<string, string[]>} names */
export function patternsOf(query, names) {
  // NFKC turns an input method's full-width letters and brackets into plain ones.
  const typed = query.normalize("NFKC").toLowerCase().split(/\s+/);
  const words = typed.map((word) => word.replace(/^(gl\.|page\.|glow::)(?=.)|(?<=\w)\(\)?;?$/g, "")).filter(Boolean);
  return words.map((word) => {
    const spellings = [...new Set([word, ...(names.get(stem(word)) ?? [])])].sort((a, b) => b.length - a.length);
    return spellings.map((spelling) => spelling.split(ANY_SYNONYM).map(alternatives).join("")).join("|");
  });
}

/** @param {string} piece */
function alternatives(piece) {
  const group = SYNONYMS.find((words) => words.includes(piece));
  return group ? `(?:${group.join("|")})` : literal(piece);
}

/** A pattern that matches just this text. @param {string} text */
export function literal(text) {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
