// Explains a page whose own script or styles did not start. Any browser must be able to run this,
// and its name stays the same from build to build, so that an outdated page still finds it.
(() => {
  const root = document.documentElement;
  const notice = document.getElementById("not-started");

  function causeOfFailure() {
    if (location.protocol === "file:") return "file";
    if (window.origin === "null") return "frame";
    return "DecompressionStream" in window ? "download" : "old";
  }

  /** Past the browser's cache, which may hold a damaged file or a page from before an update. */
  function reload() {
    const files = Array.from(document.querySelectorAll("head script, link[rel=stylesheet]"));
    const fetches = files.map((file) => fetch(file.src || file.href, { cache: "reload" }));
    // Only Firefox reads the `true`. Without it, it reuses the styles that it holds in memory.
    const again = () => location.reload(true);
    Promise.all(fetches.map((fetched) => fetched.then((file) => file.blob()))).then(again, again);
  }

  function explain() {
    const cause = causeOfFailure();
    const reloaded = performance.getEntriesByType("navigation").some((n) => n.type === "reload");
    if (cause === "download" && !reloaded && navigator.onLine) return location.reload();
    for (const part of notice.querySelectorAll("[data-cause]")) {
      part.hidden = part.dataset.cause !== cause;
    }
    notice.querySelector("output").textContent = location.href;
    notice.querySelector("button").hidden = cause !== "download";
    notice.querySelector("button").onclick = reload;
    notice.hidden = false;
    root.removeAttribute("data-screen");
    root.dataset.engine = "failed";
  }

  function checkTheRest() {
    if (!notice.hidden) explain();
  }

  // The page's script comes first, and sets this if it runs and has its styles.
  if (root.hasAttribute("data-screen")) addEventListener("load", checkTheRest);
  else explain();
})();
