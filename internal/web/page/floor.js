// Tells a browser that is too old so, in syntax that all of them read.
// DecompressionStream came with iOS 16.4, and replaceChildren with Chrome 86.
if (!(window.DecompressionStream && window.HTMLDialogElement && "replaceChildren" in document)) {
  document.querySelectorAll("#too-old")[0].removeAttribute("hidden");
}
