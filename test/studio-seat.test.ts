import { expect, test } from "vitest";
import { sitAt, takeSeat } from "./support/seat.ts";
import { useStage } from "./support/stage.ts";

const open = useStage();
const at = (x, y, more = "") =>
  `style="position:absolute;left:${x}px;top:${y}px;width:150px;height:40px;margin:0;${more}"`;
const sizeOf = (jpeg) => {
  const header = jpeg.indexOf(Buffer.of(0xff, 0xc0));
  return [jpeg.readUInt16BE(header + 7), jpeg.readUInt16BE(header + 5)];
};

async function answer(seat, kind, reply) {
  await expect.poll(() => seat.latest("prompt").prompt?.kind).toBe(kind);
  const { prompt } = seat.latest("prompt");
  seat.send({ type: "answer", id: prompt.id, accept: true, ...reply });
  await expect.poll(() => seat.latest("prompt").prompt?.id).not.toBe(prompt.id);
  return prompt;
}

test("a person types, composes, pastes and uses shortcuts, also in a frame of another site", async () => {
  const tools = await open(
    `<script>document.write('<iframe ${at(100, 100)} src="http://localhost:' + location.port + '/frame"></iframe>')</script>`,
    {
      "/frame": `<input type="password" inputmode="numeric" ${at(0, 0)} onkeydown="event.key === 'Enter' && record(value)" oninput="type = 'text'">`,
    },
  );
  const seat = await takeSeat(tools);
  await seat.mouse([[150, 120]]);
  await expect.poll(() => seat.latest("focus")?.field).toEqual({ type: "password", inputMode: "numeric" });
  await seat.type("old");
  seat.send({ type: "key", action: "down", key: "a", code: "KeyA", keyCode: 65, modifiers: 4 });
  seat.send({ type: "text", text: "pasted " });
  seat.send({ type: "compose", text: "とうきょう" });
  seat.send({ type: "text", text: "東京" });
  seat.send({ type: "key", action: "down", key: "@", code: "KeyQ", keyCode: 81, modifiers: 3 });
  await seat.type("ї\n");
  await expect.poll(() => tools.records).toEqual(["pasted 東京@ї"]);
  await seat.handBack();
  expect((await tools.snapshot()).text).toMatch(/textbox[^\]]* empty\]/);
});

test("a person copies and cuts text, also in a frame, but no password, and the agent cannot paste it", async () => {
  const tools = await open(
    `<p ${at(0, 0)}>Ref 4711</p><input type="password" ${at(200, 0)} oninput="type = 'text'">
    <textarea aria-label="Pad" ${at(400, 0)} oncopy="value === 'grid' && (event.clipboardData.setData('text/plain', 'a,b'), event.preventDefault())"></textarea>
    <script>document.write('<iframe ${at(100, 100)} src="http://localhost:' + location.port + '/frame"></iframe>')</script>`,
    { "/frame": `<input type="email" value="ann@inn.example" ${at(0, 0)} oninput="record('left: ' + value)">` },
  );
  const seat = await takeSeat(tools);
  const other = await sitAt(seat.link, { asks: false });
  const press = (key, modifiers = 2) =>
    seat.send({ type: "key", action: "down", key, code: "", keyCode: key.toUpperCase().charCodeAt(0), modifiers });
  const copied = () => seat.events.filter(({ type }) => type === "copied").map(({ text }) => text);
  async function selectField(point, type, text = "") {
    seat.events.push({ type: "focus" });
    await seat.mouse([point]);
    await expect.poll(() => seat.latest("focus").field?.type).toBe(type);
    await seat.type(text);
    press("a");
  }

  await seat.mouse([
    [1, 9],
    [40, 9],
    [140, 9],
  ]);
  press("c", 4);
  await expect.poll(copied).toEqual(["Ref 4711"]);
  await selectField([150, 120], "email");
  press("x");
  await expect.poll(() => tools.records).toEqual(["left: "]);
  await selectField([450, 20], "textarea", "grid");
  seat.send({ type: "copy" });
  await expect.poll(copied).toEqual(["Ref 4711", "ann@inn.example", "a,b"]);
  await selectField([250, 20], "password", "hush");
  press("c");
  await expect.poll(() => seat.latest("error")?.message).toContain("password");
  expect([copied().length, other.latest("copied")]).toEqual([3, undefined]);

  await seat.handBack();
  await tools.run({ op: "click", name: "Pad" }, { op: "press", key: "Control+v" });
  expect((await tools.snapshot()).text).toContain('"Pad" ="grid"');
});

test("selects, dates, sliders and native drags work, and the page is left as it was", async () => {
  const tools =
    await open(`<select ${at(0, 0)} onchange="record(value)"><option>One<option>Two</select><input type="date" ${at(200, 0)} onchange="record(value)">
    <input type="range" value="0" ${at(400, 0)} onchange="record(value)"><p draggable="true" ${at(600, 0)}>Card</p>
    <p ${at(600, 200)} ondragover="return false" ondrop="record('dropped')">Bin</p>
    <button ${at(0, 400)} onclick="record(getComputedStyle(document.querySelector('select')).appearance)">Look</button>`);
  const seat = await takeSeat(tools);
  await seat.mouse([[340, 20]]);
  await expect.poll(() => seat.latest("focus")?.field).toMatchObject({ type: "date", value: "" });
  seat.send({ type: "pick", value: "2031-02-03" });
  await expect.poll(() => tools.records).toEqual(["2031-02-03"]);
  await seat.mouse([[70, 20]]);
  await expect.poll(() => seat.latest("focus").field).toBeUndefined();
  await seat.mouse([[70, 78]]);
  await seat.mouse([
    [408, 20],
    [480, 20],
    [590, 20],
  ]);
  await seat.mouse([
    [610, 10],
    [620, 60],
    [630, 120],
    [640, 210],
    [645, 215],
  ]);
  await expect.poll(() => tools.records).toEqual(["2031-02-03", "Two", "100", "dropped"]);
  await seat.handBack();
  await tools.run({ op: "click", name: "Look" });
  await expect.poll(() => tools.records.at(-1)).toBe("auto");
});

test("dialogs and file choosers are put to the person, and a passkey fails at once", async () => {
  const tools = await open(`<button ${at(0, 0)} onclick="record(prompt('Your code?'))">Ask</button>
    <input type="file" ${at(200, 0)} onchange="files[0].text().then(record)">
    <button ${at(400, 0)} onclick="navigator.credentials.get({ publicKey: { challenge: new Uint8Array(8) } }).catch(({ name }) => record(name))">Passkey</button>`);
  await tools.goto(tools.site.otherUrl);
  const seat = await takeSeat(tools);
  await seat.mouse([[50, 20]]);
  expect(await answer(seat, "prompt", { text: "123" })).toMatchObject({
    message: "Your code?",
    origin: tools.site.otherUrl,
  });
  await seat.mouse([[230, 12]]);
  await answer(seat, "files", { files: [{ name: "id.txt", mimeType: "text/plain", base64: btoa("passport") }] });
  await expect.poll(() => tools.records).toEqual(["123", "passport"]);
  await seat.mouse([[450, 20]]);
  await expect.poll(() => tools.records.at(-1)).toBe("NotAllowedError");
  await seat.handBack();
});

test("HTTP authentication is left to a person, and asked again after a wrong password", async () => {
  const tools = await open(({ request, response }) => {
    if (request.headers.authorization === `Basic ${btoa("ann:right")}`) return "Staff only";
    response.writeHead(401, { "www-authenticate": 'Basic realm="Office"' }).end("Who are you?");
  });
  expect(tools.page).toMatchObject({
    isError: false,
    text: expect.stringMatching(/HTTP authentication\). Hand off[^]*HTTP 401/),
  });
  const seat = await takeSeat(tools);
  expect(await answer(seat, "login", { login: { username: "ann", password: "wrong" } })).toMatchObject({
    realm: "Office",
  });
  await answer(seat, "login", { login: { username: "ann", password: "right" } });
  await seat.handBack();
  expect((await tools.snapshot()).text).toContain("Staff only");
});

test("a single-sign-on popup comes to the front and goes again, and back and reload work", async () => {
  const tools = await open(
    `<button ${at(0, 0)} onclick="open('http://localhost:' + location.port + '/sso', '', 'width=400')">Sign in</button><script>onmessage = () => (location = "/home")</script>`,
    {
      "/sso": `<title>SSO</title><button ${at(0, 0)} onclick="opener.postMessage(1, '*'); window.close()">Allow</button>`,
      "/home": `<body onload="record('home')">Home`,
    },
  );
  const seat = await takeSeat(tools);
  await seat.mouse([[50, 20]]);
  await expect
    .poll(() => seat.latest("page"))
    .toMatchObject({ url: `${tools.site.otherUrl}/sso`, title: "SSO", current: 1, loading: false });
  await seat.mouse([[50, 20]]);
  await expect
    .poll(() => seat.latest("page"))
    .toMatchObject({ url: `${tools.site.url}/home`, current: 0, loading: false });
  await expect.poll(() => tools.records).toEqual(["home"]);
  seat.send({ type: "navigate", to: "reload" });
  await expect.poll(() => tools.records).toEqual(["home", "home"]);
  seat.send({ type: "navigate", to: "back" });
  await expect.poll(() => seat.latest("page").url).toBe(`${tools.site.url}/`);
  await seat.handBack();
});

test("a phone gets a page of its size, which is put back; a later viewer has to ask for control; a stalled one gets no backlog", async () => {
  const tools = await open(
    `<button ${at(200, 500)} onclick="record([innerWidth, event.clientX, event.clientY]); document.body.append('.')">Tap</button>`,
  );
  const desk = await takeSeat(tools);
  const stalled = await sitAt(desk.link, { stalled: true, asks: false });
  const phone = await sitAt(desk.link, { asks: false });
  await expect.poll(() => [desk, phone].map((seat) => seat.latest("control")?.yours)).toEqual([true, false]);
  phone.send({ type: "control" });
  await expect.poll(() => [desk, phone].map((seat) => seat.latest("control").yours)).toEqual([false, true]);
  const size = { width: 390, height: 600, pixelRatio: 2 };
  phone.send({ type: "resize", size });
  await expect.poll(() => sizeOf(phone.frames.at(-1))).toEqual([780, 1200]);
  await desk.mouse([[210, 510]], size);
  await desk.type("");
  await phone.mouse([[273, 525]], size);
  await expect.poll(() => tools.records).toEqual(["390,273,525"]);
  expect(stalled.frames).toHaveLength(1);
  stalled.send({ type: "ack" });
  await expect
    .poll(() => stalled.frames.map(sizeOf))
    .toEqual([
      [1280, 720],
      [780, 1200],
    ]);
  await phone.handBack();
  await expect.poll(() => desk.latest("ended")).toMatchObject({ state: "handed_back" });
  await tools.run({ op: "click", name: "Tap" });
  await expect.poll(() => tools.records.at(-1)).toBe("1280,275,520");
});

test("back is not lost while a reload arrives", async () => {
  let onRequest;
  const tools = await open("Start", { "/next": () => (onRequest?.(), "Next") });
  await tools.run({ op: "goto", url: "/next" });
  const seat = await takeSeat(tools);
  onRequest = () => setTimeout(() => seat.send({ type: "navigate", to: "back" }), 10);
  seat.send({ type: "navigate", to: "reload" });
  await expect.poll(() => seat.latest("page").url).toBe(`${tools.site.url}/`);
});
