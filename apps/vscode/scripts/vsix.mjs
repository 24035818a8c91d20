// A .vsix is a zip of the extension's folder, with two XML files that describe it.
import { extname } from "node:path";
import { zipSync } from "fflate";

const TYPES = {
  ".cjs": "application/javascript",
  ".mjs": "application/javascript",
  ".json": "application/json",
  ".md": "text/markdown",
  ".txt": "text/plain",
  ".vsixmanifest": "text/xml",
};

const escape = (text) => text.replace(/[<>&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function describe({ name, displayName, publisher, version, description, categories, engines }) {
  return `<?xml version="1.0" encoding="utf-8"?>
<PackageManifest Version="2.0.0" xmlns="http://schemas.microsoft.com/developer/vsx-schema/2011">
  <Metadata>
    <Identity Language="en-US" Id="${name}" Version="${version}" Publisher="${publisher}"/>
    <DisplayName>${escape(displayName)}</DisplayName>
    <Description xml:space="preserve">${escape(description)}</Description>
    <Categories>${categories.join()}</Categories>
    <Properties>
      <Property Id="Microsoft.VisualStudio.Code.Engine" Value="${engines.vscode}"/>
    </Properties>
    <License>extension/LICENSE.txt</License>
  </Metadata>
  <Installation><InstallationTarget Id="Microsoft.VisualStudio.Code"/></Installation>
  <Dependencies/>
  <Assets>
    <Asset Type="Microsoft.VisualStudio.Code.Manifest" Path="extension/package.json" Addressable="true"/>
    <Asset Type="Microsoft.VisualStudio.Services.Content.Details" Path="extension/README.md" Addressable="true"/>
  </Assets>
</PackageManifest>
`;
}

function contentTypes(names) {
  const rows = [...new Set(names.map((name) => extname(name)))].map(
    (suffix) => `<Default Extension="${suffix}" ContentType="${TYPES[suffix]}"/>`,
  );
  return `<?xml version="1.0" encoding="utf-8"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">${rows.join("")}</Types>
`;
}

/** `files` has a text or bytes for each name. */
export function packVsix(manifest, files) {
  const own = Object.entries({ ...files, "package.json": JSON.stringify(manifest, null, 2) });
  const entries = own.map(([name, content]) => [`extension/${name}`, content]);
  entries.push(["extension.vsixmanifest", describe(manifest)]);
  entries.push(["[Content_Types].xml", contentTypes(entries.map(([name]) => name))]);
  return zipSync(
    Object.fromEntries(entries.map(([name, content]) => [name, Buffer.from(content)])),
  );
}
