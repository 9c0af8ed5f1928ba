"use strict";

// Appended to a report by browser_test.py, which reads the findings from the title.
(async () => {
  let copied = null;
  navigator.clipboard.writeText = async (text) => { copied = text; };
  const bugs = [];
  for (const section of document.querySelectorAll("section[id^=bug]")) {
    const button = section.querySelector("button.copy");
    button.click();
    await new Promise((resume) => setTimeout(resume));
    const [expected, got] = section.querySelectorAll(".beside pre");
    bugs.push({
      example: section.querySelector("b").textContent,
      copied,
      button: button.textContent,
      marks: [...section.querySelectorAll("mark")].map((mark) => mark.textContent),
      got: got?.textContent,
      beside: expected?.getBoundingClientRect().top === got?.getBoundingClientRect().top,
      cells: section.querySelectorAll("svg .cell").length,
      pointed: section.querySelectorAll("svg .pointed").length,
    });
  }
  const page = document.documentElement;
  document.title = JSON.stringify({
    bugs,
    rows: document.querySelectorAll("tr").length - 1,
    bars: [...document.querySelectorAll(".histogram i")].map((bar) => bar.offsetWidth),
    width: window.innerWidth,
    overflows: page.scrollWidth > page.clientWidth,
    injected: "injected" in window,
    requests: performance.getEntriesByType("resource").length,
  });
})();
