import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type HtmlTagDescriptor, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const { RUNTIME_FOLDER, SITE_FOLDER, PREVIEW_PICTURE } = process.env;
if (!RUNTIME_FOLDER || !SITE_FOLDER) throw new Error("Build with `python3 build.py`.");

const PAPER = "#f6efe2";

const integrityOf = (path: string): string =>
  `sha256-${createHash("sha256")
    .update(readFileSync(join(SITE_FOLDER, path)))
    .digest("base64")}`;

/** A classic script can set the theme before the first paint, which a module can't. */
const classicScript: Plugin = {
  name: "classic-script",
  config: () => ({
    build: { cssCodeSplit: false, rolldownOptions: { output: { format: "iife" } } },
  }),
  transformIndexHtml: {
    order: "post",
    handler: (page) =>
      // The styles lose `crossorigin` too, or a sandboxed frame would refuse them.
      page
        .replace(/ type="module" crossorigin|(?<="stylesheet") crossorigin/g, "")
        // The styles go first: they are then asked for sooner, and the script can check them.
        .replace(/(<script .*)(\s+)(<link rel="stylesheet".*)/, "$3$2$1"),
  },
};

const meta = (attrs: HtmlTagDescriptor["attrs"]): HtmlTagDescriptor => ({
  tag: "meta",
  attrs,
  injectTo: "head",
});

/** There is no og:url: an app that followed it would drop the part of a link that names the game. */
const linkPreview: Plugin = {
  name: "link-preview",
  transformIndexHtml: () => [
    ...Object.entries({
      "og:type": "website",
      "og:title": "Word Arcade",
      "og:description": "Word games, new every day. Free, with nothing to install.",
      "og:image": PREVIEW_PICTURE,
      "og:image:width": "1200",
      "og:image:height": "630",
      "og:image:alt": "Word Arcade, spelled in wooden tiles",
    }).map(([property, content]) => meta({ property, content })),
    meta({ name: "twitter:card", content: "summary_large_image" }),
  ],
};

export default defineConfig({
  base: "./",
  define: { RUNTIME_FILES: readFileSync(join(RUNTIME_FOLDER, "files.json"), "utf8") },
  resolve: { alias: { "pyodide/pyodide.asm.mjs": join(RUNTIME_FOLDER, "glue.js") } },
  build: {
    outDir: SITE_FOLDER,
    // The runtime and the notices are already there.
    emptyOutDir: false,
    // The Content-Security-Policy refuses data: addresses.
    assetsInlineLimit: 0,
    modulePreload: false,
    reportCompressedSize: false,
  },
  worker: { format: "es" },
  plugins: [
    classicScript,
    linkPreview,
    VitePWA({
      strategies: "injectManifest",
      srcDir: "src/offline",
      filename: "sw.ts",
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: "Word Arcade",
        short_name: "Word Arcade",
        description: "Word games that work offline, with dailies, reviews and challenges.",
        start_url: "./",
        scope: "./",
        display: "standalone",
        background_color: PAPER,
        theme_color: PAPER,
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
      integration: {
        // The glob below finds the manifest too; the plugin's own entry would lack integrity.
        beforeBuildServiceWorker(options) {
          options.injectManifest.additionalManifestEntries = [];
        },
      },
      injectManifest: {
        rollupFormat: "iife",
        globPatterns: ["**/*"],
        // Only chat apps ask for it.
        globIgnores: ["preview.png"],
        maximumFileSizeToCacheInBytes: 32 * 1024 * 1024,
        dontCacheBustURLsMatching: /^(assets|runtime)\//,
        manifestTransforms: [
          (entries) => ({
            manifest: entries.map((entry) => ({
              ...entry,
              // The page is cached under the address that the browser has just fetched it by.
              url: entry.url === "index.html" ? "./" : entry.url,
              integrity: integrityOf(entry.url),
            })),
          }),
        ],
      },
    }),
  ],
});
