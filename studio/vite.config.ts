import { defineConfig } from "vite";

export default defineConfig({
  // The one page is served at / and under /handoff/, perhaps behind a proxy's prefix.
  base: "./",
  resolve: { tsconfigPaths: true },
  build: { outDir: "../dist/studio", emptyOutDir: true, assetsInlineLimit: 0, modulePreload: false },
});
