/** A zip of this very site, with a page that opens on the author's lesson. It may be a SCORM 1.2 package too. */
import { strToU8, zipSync } from "fflate";
import { asset } from "./assets";

/** As web/src/components/sharing/output.rs gives it. */
export interface PackageSpec {
  name: string;
  title: string;
  lang: string | null;
  /** What follows the playground's address. */
  urlSuffix: string;
  lesson: string | null;
  isScorm: boolean;
}

const SITE = "playground/";

/** XML has no way to write a control character. */
const escaped = (text: string): string =>
  text.replace(/[\p{Cc}\uFFFE\uFFFF]/gu, " ").replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

function page({ title, lang, urlSuffix, lesson }: PackageSpec): string {
  const sources = `data-address="${escaped(`${SITE}index.html${urlSuffix}`)}"${lesson ? ' data-lesson="lesson.yaml"' : ""}`;
  return `<!doctype html>
<html lang="${escaped(lang ?? "en")}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<link rel="icon" href="${SITE}icon.svg">
<link rel="stylesheet" href="${SITE}launch.css">
<script defer src="${SITE}launch.js"></script>
<iframe title="${escaped(title)}" allow="clipboard-write" ${sources}></iframe>
`;
}

/** SCORM 1.2 allows no longer title. */
const LONGEST_TITLE = 200;

function manifest(spec: PackageSpec, files: string[]): string {
  const letters = [...spec.title];
  const title = letters.length > LONGEST_TITLE ? `${letters.slice(0, LONGEST_TITLE - 1).join("")}…` : spec.title;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="endpoints-playground-lesson" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${escaped(title)}</title>
      <item identifier="lesson" identifierref="page">
        <title>${escaped(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
${files.map((file) => `      <file href="${escaped(file)}"/>`).join("\n")}
    </resource>
  </resources>
</manifest>
`;
}

async function fetchFile(name: string): Promise<Response> {
  const response = await fetch(asset(name)).catch(() => undefined);
  if (!response?.ok) throw new Error(`The package needs ${name}, which could not be loaded. Check the connection.`);
  return response;
}

export async function makePackage(spec: PackageSpec): Promise<Blob> {
  const names: string[] = await (await fetchFile("files.json")).json();
  const site = names.map(async (name) => [SITE + name, new Uint8Array(await (await fetchFile(name)).arrayBuffer())]);
  const files: Record<string, Uint8Array> = {
    "index.html": strToU8(page(spec)),
    ...(spec.lesson ? { "lesson.yaml": strToU8(spec.lesson) } : {}),
    ...Object.fromEntries(await Promise.all(site)),
  };
  // A service worker looks after only its own folder.
  files["sw.js"] = files[`${SITE}sw.js`] as Uint8Array;
  if (spec.isScorm) files["imsmanifest.xml"] = strToU8(manifest(spec, Object.keys(files)));
  return new Blob([zipSync(files)]);
}
