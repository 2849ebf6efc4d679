/** Runs first, as a classic script, so that even a page that cannot load modules says why. */
import { showFailure } from "./failure";

const script = document.currentScript as HTMLScriptElement;
const parameters = new URLSearchParams(location.search);
const theme = parameters.get("theme");
if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;

if (location.protocol === "file:") {
  showFailure(
    "Browsers do not run this page from a file. Serve its folder instead, for example with `python3 -m http.server`.",
  );
} else {
  import(script.src.replace(/boot\.js(?=\?|$)/, "app.js")).catch((error: unknown) => {
    const advice =
      origin === "null"
        ? "In a sandboxed frame, its server must send Access-Control-Allow-Origin."
        : "Check the connection and reload.";
    showFailure(`The playground could not load. ${advice} (${String(error)})`);
  });
}
