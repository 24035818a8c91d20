// The results as Markdown tables, and as a chart.

function figure(value) {
  if (Number.isNaN(value)) return "";
  return value >= 100 ? value.toFixed(0) : value.toPrecision(3);
}

const speedUp = ({ ours, theirs }) => theirs / ours;

function table(head, rows) {
  return [head, head.map(() => "-"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export function comparisonTable(comparisons) {
  const rows = comparisons.map((row) => [
    row.work,
    row.theirs ? row.rival : "",
    figure(row.ours),
    figure(row.theirs),
    figure(speedUp(row)),
  ]);
  return table(["work", "against", "ours, ms", "theirs, ms", "times faster"], rows);
}

export function stageTable(rows) {
  const cells = rows.map(({ work, ...stages }) => [
    work,
    ...Object.values(stages).map((time) => (time ? time.toFixed(3) : "")),
  ]);
  return table(["ms a shader", ...Object.keys(rows[0]).slice(1)], cells);
}

const escaped = (text) => text.replace(/[<&]/g, (character) => `&#${character.charCodeAt(0)};`);

/** Bars on a logarithmic scale, from a line that stands for equal speed. */
export function chart(rows) {
  const comparisons = rows.filter(({ theirs }) => theirs);
  const [origin, perDecade, rowHeight] = [520, 110, 26];
  const height = rowHeight * comparisons.length + 50;
  const bars = comparisons.map((row, index) => {
    const [y, length] = [30 + index * rowHeight, Math.log10(speedUp(row)) * perDecade];
    return [
      `<text x="10" y="${y + 14}">${escaped(`${row.work}, against ${row.rival}`)}</text>`,
      `<rect x="${(origin + Math.min(length, 0)).toFixed(1)}" y="${y}" ` +
        `width="${Math.abs(length).toFixed(1)}" height="18" fill="${length < 0 ? "#c2410c" : "#2563eb"}"/>`,
      `<text x="${(origin + Math.max(length, 0) + 6).toFixed(1)}" y="${y + 14}">${figure(speedUp(row))}×</text>`,
    ].join("");
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="920" height="${height}" font-family="sans-serif" font-size="12">`,
    `<rect width="920" height="${height}" fill="#fff"/>`,
    `<text x="${origin}" y="18">times faster (logarithmic)</text>`,
    ...bars,
    `<path d="M${origin} 24V${height - 20}" stroke="#444"/>`,
    "</svg>\n",
  ].join("\n");
}
