import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { manual } from "./manual.ts";

export default defineConfig({
  plugins: [react(), manual],
  build: {
    chunkSizeWarningLimit: 750, // Before compression.
    outDir: "../src/rezzed/server/static",
    emptyOutDir: true,
    // The content security policy allows fonts only as files.
    assetsInlineLimit: 0,
  },
});
