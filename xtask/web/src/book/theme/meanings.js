// One sentence on what each call does, in English and Chinese.

import { say } from "./dom.js";

/** By the start of a call's name. The first that matches holds. */
const MEANINGS = [
  ["createShader", "Makes an empty shader.", "创建一个空的着色器对象。"],
  ["shaderSource", "Gives the shader its GLSL text.", "把 GLSL 源码交给着色器。"],
  ["compileShader", "Compiles that text.", "编译这段源码。"],
  ["getShaderParameter", "Asks whether it compiled.", "查询编译是否成功。"],
  ["createProgram", "Makes an empty program.", "创建一个空的程序对象。"],
  ["attachShader", "Adds a shader to the program.", "把着色器附加到程序上。"],
  ["linkProgram", "Joins the two shaders, and gives their variables locations.", "链接两个着色器，并为其中的变量分配位置。"],
  ["getProgramParameter", "Asks whether it linked.", "查询链接是否成功。"],
  ["useProgram", "Later draws use this program. The shaders are ready, and the lesson's own calls come next.", "之后的绘制都使用这个程序。着色器已经就绪，接下来是本课自己的调用。"],
  ["createBuffer", "Makes a buffer, with no bytes yet.", "创建缓冲区，里面还没有数据。"],
  ["bindBuffer", "Chooses the buffer that later calls on this target mean. Attributes keep the buffers that they have.", "指定之后对这个目标的调用作用于哪个缓冲区。各 attribute 已经记下的缓冲区不受影响。"],
  ["bufferData", "Copies bytes into the bound buffer. Nothing says yet what they mean.", "把字节复制到已绑定的缓冲区。这些字节表示什么，此时还没有说明。"],
  ["getAttribLocation", "Looks up an attribute's number. No state changes.", "查询 attribute 变量的编号，不改变任何状态。"],
  ["vertexAttribPointer", "Ties the attribute to the buffer bound now, and says which bytes it reads.", "把 attribute 连到当前绑定的缓冲区，并指定它读取哪些字节。"],
  ["enableVertexAttribArray", "The attribute now reads its buffer, in place of one constant value.", "attribute 从此读取缓冲区，而不再取一个固定值。"],
  ["getUniformLocation", "Looks up a uniform. No state changes.", "查询 uniform 变量的位置，不改变任何状态。"],
  ["uniform1i", "Sets an integer uniform. For a sampler, that is the number of the unit to read.", "设置整数 uniform。对取样器来说，这个数就是要读取的纹理单元编号。"],
  ["uniform", "Sets a uniform, which is the same for every vertex and fragment of a draw.", "设置 uniform。一次绘制中，所有顶点和片元读到的都是这个值。"],
  ["createTexture", "Makes a texture, with no picture yet.", "创建纹理对象，里面还没有图像。"],
  ["pixelStorei", "Changes how later uploads are read. Earlier ones stay as they are.", "改变之后上传图像时的读取方式，已上传的不受影响。"],
  ["activeTexture", "Chooses the unit that later texture calls change.", "指定之后的纹理调用作用于哪个纹理单元。"],
  ["bindTexture", "Puts the texture on the active unit.", "把纹理绑定到当前激活的纹理单元上。"],
  ["texParameter", "Sets how the texture on the active unit is sampled. The setting stays with the texture.", "设置激活单元上那张纹理的采样方式。这项设置保存在纹理对象里。"],
  ["texImage2D", "Copies a picture into the texture on the active unit.", "把图像复制到激活单元上的纹理中。"],
  ["generateMipmap", "Makes every smaller level from level 0.", "由第 0 级生成其余各级 mipmap。"],
  ["viewport", "Chooses the rectangle of pixels that −1 to 1 covers.", "指定 −1 到 1 的坐标对应画布上的哪块矩形。"],
  ["clearColor", "Sets the colour for later clears. It draws nothing.", "设置之后清空时用的颜色，本身不绘制任何东西。"],
  ["clearDepth", "Sets the depth for later clears.", "设置之后清空时用的深度值。"],
  ["clear", "Fills the named buffers of the canvas with their clear values.", "用事先设好的值填满画布上指定的缓冲区。"],
  ["enable", "Turns a stage on for later draws.", "为之后的绘制开启一项功能。"],
  ["disable", "Turns a stage off for later draws.", "为之后的绘制关闭一项功能。"],
  ["depthFunc", "Sets the comparison that a fragment's depth must pass.", "设置片元的深度需要通过的比较方式。"],
  ["depthMask", "Says whether the depth buffer may be written.", "指定是否允许写入深度缓冲区。"],
  ["blendFunc", "Sets the weights of the new colour and of the one already there.", "设置新颜色与已有颜色各自的权重。"],
  ["cullFace", "Chooses which faces are dropped while CULL_FACE is on.", "指定开启 CULL_FACE 时剔除哪一面。"],
  ["drawArrays", "Runs the shaders over the vertices in order, with all the state below.", "按顺序对各顶点运行着色器，用的就是下面这些状态。"],
  ["drawElements", "Runs the shaders over the vertices that the index buffer lists, with all the state below.", "对索引缓冲区列出的顶点运行着色器，用的就是下面这些状态。"],
];

/** @param {Call} call */
export function meaning({ name }) {
  const [, english = "", chinese = ""] = MEANINGS.find(([start]) => name.startsWith(start)) ?? [];
  return say(english, chinese);
}
