// Applies the reader's choice of light or dark. It is no module, so that it runs before the first paint.

try {
  document.documentElement.style.colorScheme = localStorage.getItem("learn-gles/scheme") ?? "";
} catch {
  // The browser refuses storage, so the system's choice stands.
}
