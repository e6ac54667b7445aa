// Each view defines view(data), which returns the page's title, subtitle, status and content.

const main = document.querySelector("main");

function provenance({ created, tool, machine, dataset }) {
  return [
    tool && `gridjudge ${tool.version} (${tool.build})`,
    created?.replace("T", " ").replace("Z", " UTC"),
    machine && `${machine.cpu}, ${counted(machine.cores, "core")}`,
    dataset && `inputs checksum ${dataset.checksums.inputs}`,
  ].filter(Boolean).join(" · ");
}

function showPage(data) {
  const { title, subtitle, status, content } = view(data);
  document.title = `${title} · gridjudge`;
  const shard = data.shard && `This is only part ${data.shard.number} of ${data.shard.count}.`;
  fill(document.querySelector("header"), {}, [
    html("h1", {}, title, status),
    html("p", { class: "subtitle" }, subtitle.filter(Boolean).join(" · ")),
  ]);
  fill(main, {}, [[shard, ...(data.warnings ?? [])].filter(Boolean).map(warning), content]);
  main.after(html("footer", {}, provenance(data)));
}

try {
  showPage(DATA);
} catch (error) {
  main.append(warning(`This report cannot be drawn. Was it edited? ${error}`));
  throw error;
}
