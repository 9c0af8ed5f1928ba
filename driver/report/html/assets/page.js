"use strict";

// navigator.clipboard is absent from pages served over plain HTTP, as CI artefacts often are.
async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const field = document.createElement("textarea");
    field.value = text;
    document.body.append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    return copied;
  }
}

for (const button of document.querySelectorAll("button.copy")) {
  button.addEventListener("click", async () => {
    const input = button.closest(".pane").querySelector("pre").textContent + "\n";
    button.textContent = (await copyText(input)) ? "copied" : "not copied";
    setTimeout(() => { button.textContent = "copy"; }, 1500);
  });
}

// A difference may lie beyond the edge of its pane.
for (const mark of document.querySelectorAll("pre mark")) {
  const pane = mark.parentElement;
  pane.scrollTo(mark.offsetLeft - pane.clientWidth / 2, mark.offsetTop - pane.clientHeight / 2);
}
