// Runs before the first paint, so that neither the wrong screen nor the wrong theme flashes.
{
  const page = document.documentElement.dataset;
  page.screen = /^#\/./.test(location.hash) ? "" : "home";
  try {
    const { theme, contrast } = JSON.parse(localStorage.getItem("wordarcade:options"));
    page.theme = theme ?? "system";
    page.contrast = contrast === true;
  } catch {
    // Nothing is stored yet, or storage is blocked: the defaults stand.
  }
}
// The stylesheet and the modules don't load from disk, so the explanation is revealed from here.
if (location.protocol === "file:") {
  addEventListener("DOMContentLoaded", () => {
    document.getElementById("from-file").hidden = false;
    document.getElementById("home").hidden = true;
  });
}
