// Builds the command when npm installs this repository from git. pnpm runs this script too.
import { execSync } from "node:child_process";

if (process.env.npm_config_user_agent?.startsWith("npm/") && !process.env.X_PREPARING) {
  execSync("npm run -s setup:cli", { stdio: "inherit", env: { ...process.env, X_PREPARING: "1" } });
}
