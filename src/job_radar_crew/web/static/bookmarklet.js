// Runs in the page of an ad. It loads nothing and posts nothing, since the page's content security policy may forbid
// both: it opens the dashboard with the ad in the address's fragment, which is sent to no server.
// Comments stand on lines of their own, because the lines are joined.
(radar) => {
  // Safari takes about 80,000 characters in an address.
  const LONGEST = 60000;
  const textOf = (root) => {
    const parts = root.innerText === undefined ? [...root.children].filter((e) => e.checkVisibility?.() ?? true) : [root];
    const texts = parts.map((part) => part.innerText);
    for (const element of root.querySelectorAll("*")) {
      const inner = element.shadowRoot || (element.clientHeight && element.contentDocument?.body);
      if (inner) texts.push(textOf(inner));
    }
    return texts.filter(Boolean).join("\n");
  };
  const selected = String(getSelection());
  const main = document.querySelector("main, [role=main]");
  const inMain = main ? textOf(main) : "";
  const isMost = inMain.length > 500 && main.querySelector("h1, h2");
  let text = selected.length > 200 ? selected : isMost ? inMain : textOf(document.body);
  const scripts = [...document.querySelectorAll("script[type='application/ld+json']")];
  let data = scripts.map((script) => script.textContent).find((json) => json.includes("JobPosting")) || "";
  const fragment = () => String(new URLSearchParams({ url: location.href, given: text, data }));
  if (selected.length > 200 || encodeURIComponent(data).length > LONGEST / 2) data = "";
  const whole = text.length;
  while (text && fragment().length > LONGEST) text = text.slice(0, text.length * 0.95);
  const address = `${radar}#${fragment()}${text.length < whole ? "&cut=1" : ""}`;
  if (!open(address)) location.assign(address);
};
