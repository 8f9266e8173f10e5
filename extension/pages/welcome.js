import { load } from "../common/store.js";
import { find, translatePage, watchServer } from "./page.js";

translatePage();
watchServer(async (health) => {
  if (health) find("#try-it").setAttribute("href", `http://127.0.0.1:${(await load("settings")).port}/`);
  find("#ready").hidden = !health;
  find("#server-step").classList.toggle("done", Boolean(health));
});
