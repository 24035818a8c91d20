// The script of the threads of `xshade build`.
require("./load.cjs").run("worker");
