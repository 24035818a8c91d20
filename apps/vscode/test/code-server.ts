// Installs the built .vsix in a fresh code-server on a port of localhost, and opens it in Chromium.
import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { chromium } from "playwright-core";

const FOLDERS = [
  ...(process.env.PATH ?? "").split(delimiter),
  join(homedir(), ".cache/code-server/bin"),
];
const find = (name) => FOLDERS.map((folder) => join(folder, name)).find((path) => existsSync(path));

const codeServer = find("code-server");
const executablePath = process.env.CHROMIUM ?? find("chromium");
export const hasEditor = Boolean(codeServer && executablePath);

const VSIX = join(import.meta.dirname, "../dist/xshade.vsix");

const SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.colorTheme": "Default Dark Modern",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "chat.disableAIFeatures": true,
  "editor.scrollBeyondLastLine": false,
  "editor.stickyScroll.enabled": false,
  "extensions.autoCheckUpdates": false,
  "extensions.ignoreRecommendations": true,
  "files.autoSave": "off",
  "git.enabled": false,
  "json.schemaDownload.enable": false,
  "typescript.disableAutomaticTypeAcquisition": true,
};

export async function startCodeServer(files) {
  const root = mkdtempSync(join(tmpdir(), "xshade-vscode-"));
  const write = (name, text) => {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  };
  write("data/User/settings.json", JSON.stringify(SETTINGS));
  write("config.yaml", "auth: none\nbind-addr: 127.0.0.1:0\n");
  for (const [name, text] of Object.entries(files)) write(`project/${name}`, text);

  const common = ["--config", join(root, "config.yaml"), "--user-data-dir", join(root, "data")];
  // code-server has a Node of its own beside it, and is given no marketplace.
  const PATH = `${dirname(codeServer!)}${delimiter}${process.env.PATH}`;
  const env = { PATH, HOME: root, EXTENSIONS_GALLERY: "{}" };
  execFileSync(codeServer!, [...common, "--install-extension", VSIX], { env, stdio: "pipe" });
  const quiet = ["--disable-telemetry", "--disable-update-check", "--disable-workspace-trust"];
  const server = spawn(codeServer!, [...common, ...quiet], { env, detached: true });
  const browser = await chromium.launch({
    executablePath,
    args: ["--disable-background-networking"],
  });
  const stop = async () => {
    await browser.close();
    process.kill(-server.pid!, "SIGKILL");
    rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  };
  try {
    let output = "";
    for await (const data of server.stdout.iterator({ destroyOnReturn: false }))
      if (/listening on http\S+\s/.test((output += data))) break;
    server.stdout.resume();
    const url = /listening on (http\S+)/.exec(output)![1];
    const page = await browser.newPage({ viewport: { width: 1100, height: 640 } });
    await page.route(
      (address) => address.hostname !== "127.0.0.1",
      (route) => route.abort(),
    );
    await page.goto(`${url}?folder=${join(root, "project")}`);
    return { page, write, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
