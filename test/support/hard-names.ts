export const HARD_NAMES = String.raw`<!doctype html>
<meta charset="utf-8" />
<title>Hard names</title>
<style>
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip: rect(0 0 0 0) }
  .before::before { content: "Go " }
  .after::after { content: " now" }
  .block::before { content: "Top"; display: block }
  .count::after { content: " (" attr(data-count) ")" }
  .spoken::before { content: "★" / "Favourite" }
  .silent::before { content: "→" / "" }
  .glyph::before { content: "\f007" }
  .quote::before { content: 'say "hi" \\ ' }
  .hidden-pseudo::before { content: "Ghost"; visibility: hidden }
  svg, img { width: 20px; height: 20px }
  a, [role] { min-width: 10px; min-height: 10px }
</style>

<h2>References</h2>
<span id="first">Billing</span> <span id="second">address</span> <span id="chain" aria-labelledby="first">Own words</span>
<span id="blank"> </span> <span id="labelled" aria-label="Spoken">Written</span> <span id="titled" title="Only a title"></span>
<input aria-labelledby="first second" /> <input aria-labelledby="second nowhere first" /> <input aria-labelledby="chain" />
<input aria-labelledby="blank" aria-label="After a blank" /> <input aria-labelledby="labelled" /> <input aria-labelledby="titled" />
<button id="self" aria-labelledby="self second">Delete</button>
<button id="self-label" aria-label="Remove" aria-labelledby="self-label second">x</button>
<input id="self-field" value="typed" aria-labelledby="first self-field" />
<button><span aria-labelledby="first">inner</span> details</button>
<div id="row">Invoice 7 <button aria-labelledby="row">Pay</button></div>
<button id="by-element">Plain</button>
<script>document.getElementById("by-element").ariaLabelledByElements = [document.getElementById("first")];</script>

<h2>Hidden labels</h2>
<span id="gone" hidden>Gone <span hidden>deeper</span></span> <input aria-labelledby="gone" />
<span id="partly">Partly <span hidden>not</span><span aria-hidden="true">nor</span> shown</span> <input aria-labelledby="partly" />
<span id="muted" aria-hidden="true">Muted <span aria-hidden="true">twice</span></span> <input aria-labelledby="muted" />
<label for="a" class="unseen">For readers</label><input id="a" />
<label for="b" hidden>Undisplayed label</label><input id="b" placeholder="Fallback" />
<label for="b2" style="visibility: hidden">Invisible label</label><input id="b2" />
<label for="b3" aria-hidden="true">Muted label</label><input id="b3" />
<button>Save<span class="unseen">draft</span></button>
<button>Keep <span style="visibility: hidden">no <b style="visibility: visible">this</b></span></button>
<button><span aria-hidden="true">×</span><span class="unseen">Close</span></button>
<button>Live <span inert>inert</span></button>

<h2>Labels and embedded controls</h2>
<label for="c">One</label><input id="c" /><label for="c">two</label>
<label><input type="checkbox" /> Repeat <input value="3" aria-label="Count" /> times</label>
<label><input type="checkbox" /> Every <select aria-label="Unit"><option>day<option selected>week</select></label>
<label><input type="checkbox" /> Volume <input type="range" value="30" aria-label="Level" /></label>
<label><input type="checkbox" /> Heat <span role="slider" aria-label="Dial" aria-valuenow="2" aria-valuetext="warm">o</span></label>
<label><input type="checkbox" /> Rooms <span role="spinbutton" aria-label="Number" aria-valuenow="4">o</span></label>
<label><input type="radio" /> Other: <input placeholder="say what" /></label>
<label><input type="radio" /> Note <span role="textbox" contenteditable aria-label="Text">hello</span></label>
<label>Country <select><option>Peru</select></label> <label>Remarks <textarea>None</textarea></label>
<label for="d">Label wins</label><button id="d">Content</button>
<label for="e" title="Label's title"></label><input id="e" />
<label for="f">Terms <a href="#t">of use</a></label><input id="f" type="checkbox" />
<input title="Title" placeholder="Placeholder" /> <input placeholder="Placeholder" /> <textarea placeholder="Two
lines"></textarea>
<div role="textbox" contenteditable aria-placeholder="Write here"></div> <input aria-label="  " title="Blank label" />
<input type="checkbox" placeholder="Not for boxes" />

<h2>Kinds of input</h2>
<input type="submit" /> <input type="reset" /> <input type="button" value="Value" title="Title" /> <input type="button" title="Titled" />
<input type="image" alt="Send" /> <input type="image" title="Pictured" /> <input type="file" /> <label>Photo <input type="file" /></label>
<input type="date" aria-label="Day" /> <input type="time" aria-label="Hour" /> <input type="color" aria-label="Ink" />
<input type="number" aria-label="Age" /> <input type="search" aria-label="Find" /> <input type="password" aria-label="Secret" />
<input list="towns" aria-label="Town" /><datalist id="towns"><option>Lima</datalist>
<details><summary>More</summary>Folded</details>

<h2>Roles</h2>
<span role="future button">Fallback role</span> <span role="BUTTON">Upper case</span> <a href="#r" role="button">Link as button</a>
<button role="none">Still a button</button> <input type="checkbox" role="switch" aria-label="Dark" /> <button aria-pressed="true">Bold</button>
<div role="tablist"><button role="tab">Tab <span>2</span></button></div>
<div role="menu"><div role="menuitemcheckbox">Wrap</div></div> <button role="combobox" aria-label="Size">Small</button>
<a href="#n" role="doc-noteref">Note 1</a>

<h2>Content</h2>
<button class="before after">home</button> <button class="block">Bottom</button> <a href="#i" class="count" data-count="4">Inbox</a>
<button class="spoken">item</button> <button class="silent">Next</button> <button class="glyph">Profile</button>
<button class="quote">ok</button> <button class="hidden-pseudo">Solid</button>
<a href="#j">un<b>broken</b></a> <a href="#k"><div>Two</div><div>blocks</div></a> <a href="#l">Line<br />break</a>
<a href="#m">In<span style="display: inline-block">line</span>block</a> <a href="#w">long<wbr />word</a>
<a href="#c">a<span style="display: contents">b</span>c</a>
<button style="text-transform: uppercase">quiet words</button> <button style="text-transform: capitalize">each word's start</button>
<a href="#o" title="Tooltip"><i class="glyph"></i></a> <a href="#p"><span title="Inner title" style="padding: 8px"></span></a>
<a href="#q"><img alt="Logo" />Home</a> <a href="#s"><img title="Image title" /></a> <a href="#u"><img alt="" title="Decoration" />Text</a>
<a href="#v"><img alt="Ignored" role="presentation" />Shown</a> <button><span role="img" aria-label="Smile">:)</span></button>
<a href="#x"><abbr title="World Wide Web">WWW</abbr></a> <a href="#y"><q>Quoted</q></a>
<a href="#z"><article><h3>Card</h3><p>Body</p></article></a> <a href="#li"><ul><li>First<li>Second</ul></a>

<h2>SVG</h2>
<button><svg><title>Search</title><desc>A lens</desc><circle r="9" /></svg></button>
<button><svg aria-hidden="true"><title>Lens</title></svg>Look</button> <button><svg role="img" aria-label="Print"></svg></button>
<button><svg><g><title>Nested</title><circle r="9" /></g></svg></button> <button><svg><text y="15">Hi</text></svg></button>
<svg><a href="#svg"><title>Region</title><rect width="20" height="20" /></a></svg>
<svg style="display: none"><symbol id="bin"><title>Bin</title><rect width="20" height="20" /></symbol></svg>
<button><svg><use href="#bin" /></svg></button>

<h2>Shadow roots</h2>
<span><template shadowrootmode="open"><button><slot>Default</slot></button></template>Slotted</span>
<span><template shadowrootmode="open"><button><slot>Default</slot></button></template></span>
<span><template shadowrootmode="open"><button><slot name="b"></slot> then <slot name="a"></slot></button></template><i slot="a">A</i><i slot="b">B</i><i>unslotted</i></span>
<span><template shadowrootmode="closed"><label for="a"><slot></slot></label><input id="a" /></template>Closed label</span>
<span><template shadowrootmode="open"><b id="first">Inner first</b><input aria-labelledby="first second" /></template></span>
<button><span><template shadowrootmode="closed"><style>b { color: red }</style><b>From a closed root</b></template></span></button>
<button>Pre<span><template shadowrootmode="open"><slot></slot></template>fix</span></button>
`;
