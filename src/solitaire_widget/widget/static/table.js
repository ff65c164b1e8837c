var se=`/* Cards and piles. --u is a hundredth of a card's width. */

.board {
  position: absolute;
  inset: 0;
  isolation: isolate;
  outline: none;
}

.card,
.piles > div,
.ring {
  position: absolute;
  top: 0;
  left: 0;
  width: calc(100 * var(--u));
  height: calc(140 * var(--u));
  border-radius: calc(8 * var(--u));
}

.board svg {
  display: block;
  width: 100%;
  height: 100%;
}

.card {
  transition: transform 200ms cubic-bezier(0.2, 0.8, 0.3, 1);
}

.card.held {
  will-change: transform;
}

.resizing .card,
.card.held {
  transition: none;
}

/* A finger on a card drags it; a finger on the cloth scrolls the page. */
.touchable {
  cursor: pointer;
  touch-action: none;
}

.body {
  position: relative;
  height: 100%;
  border-radius: inherit;
  box-shadow: 0 1px 3px #0006;
}

.buried .body {
  box-shadow: none;
}

.held .body,
.lifted .body {
  box-shadow: 0 8px 16px #0007;
  translate: 0 -3%;
}

@media (hover: hover) {
  .touchable:hover:not(.dim, .held) .body {
    box-shadow:
      0 0 0 1.5px #ffffffb0,
      0 2px 8px #0008;
  }
}

.body::after {
  content: "";
  position: absolute;
  inset: 0;
  border-radius: inherit;
  background: #171a4d;
  opacity: 0;
  transition: opacity 200ms;
}

.dim .body::after {
  opacity: 0.27;
}

.turning {
  position: absolute;
  inset: 0;
  opacity: 0;
}

.slot {
  background: #00000021;
  box-shadow: inset 0 0 0 1.5px #ffffff38;
  color: #ffffff45;
}

.label,
.caption,
.count,
.key,
.ring,
.star {
  pointer-events: none;
}

.piles span {
  position: absolute;
  left: 50%;
  font-size: max(11px, 19 * var(--u));
  font-weight: 700;
  line-height: 1.35;
  white-space: nowrap;
  translate: -50%;
}

.label span {
  bottom: 102%;
  color: var(--gold);
}

.label.spent span {
  color: #ffffff9c;
  font-weight: 400;
}

.piles .caption span {
  top: 103%;
  font-size: max(11px, 16 * var(--u));
  font-weight: 500;
}

.count,
.key {
  z-index: 3000;

  span {
    padding: 0 0.5em;
    border-radius: 1em;
    background: #11161e;
  }
}

.count span {
  bottom: 5%;
}

.key {
  display: none;

  span {
    top: -3%;
    left: 88%;
    padding: 0 0.35em;
    border-radius: 4px;
    background: #0a5fa8;
  }
}

.by-keys:focus-within .key {
  display: block;
}

.star {
  color: transparent;

  svg {
    translate: -50% -50%;
    scale: 0.2;
    transition: scale 600ms cubic-bezier(0.3, 2.2, 0.5, 1);
  }

  &.lit {
    color: var(--gold);

    svg {
      scale: 1.25;
      filter: drop-shadow(0 0 14px #ffc94dcc);
    }
  }
}

.ring {
  z-index: 3000;

  &.target {
    box-shadow:
      0 0 0 2px var(--gold),
      0 0 14px 2px #ffd977aa;
  }

  &.chosen,
  &.picked {
    background: #ffd97740;
    box-shadow: 0 0 0 4px var(--gold);
  }

  &.marked {
    box-shadow:
      0 0 0 4px #ff8a1f,
      0 0 16px 5px #ff8a1fb0;
  }

  &.cursor {
    display: none;
    box-shadow:
      0 0 0 2px #06121f,
      0 0 0 5px #7fd0ff;
  }
}

.by-keys .board:focus .cursor,
.board:focus-visible:not(:hover) .cursor {
  display: block;
}

.arrows {
  position: absolute;
  z-index: 3001;
  inset: 0;
  fill: none;
  stroke: #ff8a1f;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: calc(7 * var(--u));
  pointer-events: none;

  .edge {
    stroke: #2a1400;
    stroke-width: calc(11 * var(--u));
  }
}

.rising {
  position: absolute;
  z-index: 6000;
  padding: 0 0.4em;
  border-radius: 1em;
  background: #11161ee0;
  color: var(--gold);
  font-size: max(14px, 26 * var(--u));
  font-weight: 800;
  pointer-events: none;

  &.lost {
    color: #ff97a2;
  }
}

.confetti {
  position: absolute;
  z-index: 5;
  top: 0;
  left: 0;
  width: 24px;
  pointer-events: none;
}
`;var ae=`/* The line above the cards. Its height is fixed, so that the cards stay put as it changes. */

.coach {
  grid-area: coach;
  display: grid;
  grid-template: "title slider" auto "text text" 2.8em / minmax(0, auto) minmax(25%, 1fr);
  gap: 0 14px;
  padding: 8px 14px 4px;
  background: #0000004d;

  strong {
    color: var(--gold);
    font-variant-numeric: tabular-nums;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  p {
    grid-area: text;
    margin: 0;
    overflow: auto;
  }

  input {
    justify-self: end;
    width: min(100%, 56cqw - 50px);
    min-height: 0;
    margin: 0;
    padding: 0;
    border: 0;
    background: none;
    accent-color: var(--gold);
  }
}

.coach.lesson {
  grid-template-rows: auto 4.2em;
  font-size: 15px;
  transition: background 200ms;

  &.won {
    box-shadow: inset 5px 0 #7dffb0;
    background: #032b16d0;
  }
}

.steps {
  display: flex;
  align-items: center;
  justify-content: end;
  gap: min(3px, 1%);

  i {
    flex: 0 1 22px;
    height: 6px;
    border-radius: 3px;
    background: #ffffff40;
  }

  .passed {
    background: #7dffb0;
  }

  .here {
    height: 10px;
    box-shadow: 0 0 0 1.5px #fff;
  }
}

@container table (width >= 1050px) {
  .coach.lesson {
    grid-template-rows: auto 2.8em;
  }
}

@container table (width < 680px) {
  .coach,
  .coach.lesson {
    grid-template-rows: auto 5.6em;
    padding-inline: 10px 6px;
    font-size: 13px;
  }
}
`;var de=`/* The panel over the table. */

.veil {
  position: absolute;
  z-index: 2;
  inset: 0;
  display: flex;
  align-items: center;
  justify-content: center;
  padding: 12px;
  background: #0000004d;

  &.entering {
    animation: appear 160ms ease-out;
  }

  /* The last move is seen to land first. */
  &.entering:is(.closing, .won) {
    animation: appear 240ms 380ms ease-out backwards;

    .buttons {
      animation: unclickable 500ms;
    }
  }

  &.entering.won {
    animation-delay: 900ms;

    .buttons {
      animation-duration: 1s;
    }
  }

  &.aside {
    background: none;

    .panel {
      display: none;
    }
  }
}

.bare .veil {
  background: none;
}

@keyframes appear {
  from {
    opacity: 0;
  }
}

@keyframes unclickable {
  from,
  to {
    pointer-events: none;
  }
}

.veil:is(.closing, .won) {
  padding-bottom: 40px;
}

.peek,
.peek:hover {
  position: absolute;
  bottom: 6px;
  min-height: 28px;
  background: #11161e;
  font-size: 12px;
}

.panel {
  display: flex;
  flex-direction: column;
  gap: 10px;
  width: 440px;
  max-width: 100%;
  max-height: 100%;
  padding: 16px 20px;
  border-radius: 14px;
  outline: none;
  background: var(--paper);
  box-shadow: 0 14px 44px #0008;
  color: var(--text);
  overflow-wrap: anywhere;
  user-select: text;

  h2,
  h3,
  p,
  ul {
    margin: 0;
  }

  h2 {
    font-size: 21px;
    letter-spacing: -0.01em;
    line-height: 1.2;
  }

  h3 {
    font-size: 15px;
  }

  ul {
    display: grid;
    gap: 4px;
    padding-left: 18px;
  }
}

.wide .panel,
.panel:has(.columns) {
  width: 740px;
}

.blocks {
  display: grid;
  gap: 10px;
  margin: -4px;
  padding: 4px;
  overflow: auto;

  > p {
    color: var(--quiet);
  }
}

.buttons {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;

  &:empty {
    display: none;
  }
}

/* They go to the next line together. */
.links {
  display: flex;
  flex-wrap: wrap;
}

.panel > .buttons button:not(.primary),
.blocks > .buttons button:not(.primary) {
  background: var(--well);

  &:hover {
    box-shadow: inset 0 0 0 1.5px var(--quiet);
  }

  &.link {
    min-height: 32px;
    padding: 0 8px;
    background: none;
    color: var(--link);
  }
}

.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(250px, 1fr));
  gap: 10px 18px;
  align-items: start;

  img {
    width: 100%;
    max-width: 380px;
  }
}

.offer {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 10px;
  padding: 5px 5px 5px 12px;
  border-radius: 11px;
  background: var(--well);
  font-weight: 600;

  button:not(.primary) {
    background: var(--paper);
  }
}

.sample {
  display: flex;
  gap: 6px;

  svg {
    flex: 1;
    min-width: 0;
  }
}

a {
  color: var(--link);
  font-weight: 600;
}

textarea {
  font: 12px / 1.4 monospace;
  resize: none;
  word-break: break-all;
}

.figure strong {
  margin-left: 4px;
  color: var(--text);
  font-size: 32px;
  line-height: 1.1;
}

table {
  width: 100%;
  border-collapse: collapse;
  font-variant-numeric: tabular-nums;
}

th,
td {
  padding: 2px 0 2px 12px;
  border-bottom: 1px solid var(--rule);
  overflow-wrap: normal;
  text-align: right;

  &:first-child {
    padding-left: 0;
    text-align: left;
  }
}

th {
  color: var(--quiet);
  font-size: 12px;
  font-weight: 500;
}

tfoot td {
  border: 0;
  font-weight: 700;
}

.fields {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(124px, 1fr));
  gap: 8px;

  .long {
    grid-column: 1 / -1;
  }

  span {
    display: block;
    color: var(--quiet);
    font-size: 12px;
  }
}

input,
select,
:where(textarea) {
  width: 100%;
  min-height: 34px;
  padding: 4px 8px;
  border: 1px solid var(--rule);
  border-radius: 8px;
  background: var(--well);
  color: inherit;
  font: inherit;
}

::placeholder {
  color: var(--quiet);
}

.tiles {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(250px, 1fr));
  gap: 10px;
}

.tile {
  display: grid;
  grid-template: "fan title" auto "fan text" 1fr "buttons buttons" auto / 116px 1fr;
  gap: 2px 10px;
  padding: 14px;
  border-radius: 11px;
  color: #fff;

  h3 {
    font-size: 20px;
  }

  p {
    font-size: 13px;
  }

  .buttons {
    grid-area: buttons;
    margin-top: 8px;
  }

  button {
    flex: 1;
    background: #00000052;
  }
}

.fan {
  grid-area: fan;
  position: relative;
  min-height: 96px;

  svg {
    position: absolute;
    top: 4px;
    left: 25%;
    width: 50%;
    filter: drop-shadow(0 2px 3px #0007);
    transform-origin: 50% 110%;
  }

  > :first-child {
    transform: translate(-14%) rotate(-15deg);
  }

  > :last-child {
    transform: translate(14%) rotate(15deg);
  }
}

@container table (width < 680px) {
  .veil {
    padding: 6px;
  }

  .panel {
    padding: 12px;
  }

  .tile {
    grid-template-columns: 72px 1fr;
    padding: 10px;

    h3 {
      font-size: 16px;
    }

    p {
      font-size: 12px;
      line-height: 1.3;
    }
  }

  .fan {
    min-height: 60px;
  }
}
`;var le=`/* The frame of the table, its colours, the scoreboard and the buttons. */

:host {
  display: block;
  container: table / inline-size;
  /* What it asks for in a row of widgets. */
  contain-intrinsic-inline-size: 1000px;
  min-width: 280px;
}

* {
  box-sizing: border-box;
}

[hidden]:not(#none) {
  display: none;
}

.art,
.speech {
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
}

[data-look="felt"] {
  --near: #1d7d53;
  --far: #0e5137;
  --sky: none;
}

[data-look="night"] {
  --near: #31357f;
  --far: #12143c;
  --sky:
    radial-gradient(1.5px 1.5px at 23px 41px, #fff, #0000) 0 0 / 173px 197px,
    radial-gradient(1px 1px at 71px 13px, #cdd6ff, #0000) 0 0 / 97px 113px,
    radial-gradient(2px 2px at 151px 163px, #ffe9b8, #0000) 0 0 / 311px 263px,
    radial-gradient(1px 1px at 11px 67px, #fff9, #0000) 0 0 / 61px 139px,
    radial-gradient(45% 40% at 12% 88%, #b0479a44, #0000),
    radial-gradient(40% 45% at 78% 8%, #2f9bd43a, #0000);
}

[data-theme="dark"][data-look="felt"] {
  --near: #154f39;
  --far: #09281d;
}

[data-theme="dark"][data-look="night"] {
  --near: #1e2157;
  --far: #070820;
}

[data-look] {
  background:
    var(--sky),
    radial-gradient(120% 110% at 42% 30%, var(--near), var(--far)) var(--far);
}

.table {
  --gold: #ffd977;
  --paper: #fffdf8;
  --text: #1d2530;
  --quiet: #545e6b;
  --rule: #1d253022;
  --well: #f0ede4;
  --link: #0d6340;
  --size: 1;
  position: relative;
  isolation: isolate;
  display: grid;
  grid-template: "coach scoreboard" auto "stage scoreboard" minmax(0, 1fr) "stage controls" auto / minmax(
      0,
      1fr
    ) 176px;
  /* From the window and the cell alone, so that play never changes it. */
  height: calc(var(--size) * clamp(440px, min(100svh - 200px, 68cqw), 860px));
  min-height: 400px;
  overflow: clip;
  border-radius: 14px;
  color: #fff;
  font:
    14px / 1.4 Inter,
    system-ui,
    sans-serif;
  text-align: left;
  user-select: none;
  -webkit-tap-highlight-color: transparent;
}

.table[data-theme="dark"] {
  --paper: #1e242d;
  --text: #eef1f5;
  --quiet: #aab4c1;
  --rule: #ffffff24;
  --well: #2c3440;
  --link: #8fe0b7;
  color-scheme: dark;
}

.table[data-size="small"] {
  --size: 0.8;
}

.table[data-size="large"] {
  --size: 1.25;
}

:host(:fullscreen) .table {
  height: 100%;
  border-radius: 0;
}

.table.bare {
  grid-template: "stage" minmax(0, 1fr) / minmax(0, 1fr);
}

.bare :is(.scoreboard, .controls, .board) {
  display: none;
}

.stage {
  grid-area: stage;
  position: relative;
}

.scoreboard,
.controls {
  padding: 12px;
  background: #0000004d;
}

.scoreboard {
  grid-area: scoreboard;
  overflow: hidden;
  padding-bottom: 0;
}

.title {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  font-size: 17px;
}

.mode {
  color: var(--gold);
  font-size: 12px;
}

.gauges {
  display: grid;
  gap: 6px;
  margin: 8px 0 0;
}

.gauge {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 6px;
  min-width: 0;
  padding: 5px 10px;
  border-radius: 9px;
  background: #00000038;
}

dt {
  overflow: hidden;
  color: #dfe9e6;
  font-size: 12px;
  text-overflow: ellipsis;
  white-space: nowrap;
}

dd {
  margin: 0;
  font-size: 18px;
  font-variant-numeric: tabular-nums;
  font-weight: 700;
  white-space: nowrap;
}

[data-gauge="time"],
[data-gauge="score"] {
  position: relative;
  display: block;
  overflow: hidden;

  dd {
    font-size: 28px;
    line-height: 1.15;
    transform-origin: left;
  }
}

[data-gauge="score"] dd {
  color: var(--gold);
}

[data-gauge="opponent"] dd {
  color: #9fdcff;
}

[data-gauge="time"]::after {
  content: "";
  position: absolute;
  inset: auto 0 0;
  height: 3px;
  background: var(--gold);
  transform: scaleX(var(--left));
  transform-origin: left;
}

.urgent [data-gauge="time"] {
  background: #b3172b;
  animation: throb 1s ease-in-out infinite;
}

.urgent .stage {
  box-shadow: inset 0 0 44px 4px #ff3048a0;
}

@keyframes throb {
  50% {
    scale: 1.05;
  }
}

.controls {
  grid-area: controls;
  display: flex;
  flex-wrap: wrap;
  gap: 6px;

  button {
    flex: 1 0 100%;
  }

  .icon {
    flex: 1 0 33px;
    padding: 0;
  }
}

button {
  display: inline-flex;
  align-items: center;
  justify-content: center;
  min-height: 36px;
  padding: 0 14px;
  border: 0;
  border-radius: 9px;
  background: #ffffff24;
  color: inherit;
  font: inherit;
  font-weight: 600;
  white-space: nowrap;
  cursor: pointer;
  touch-action: manipulation;

  &:hover {
    background: #ffffff3a;
  }

  &:active {
    translate: 0 1px;
  }

  &[aria-disabled] {
    opacity: 0.4;
    cursor: default;
  }

  svg {
    width: 20px;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.2;
  }
}

.table button.primary {
  background: #ffd25e;
  color: #2b2000;

  &:hover {
    background: #ffdf8a;
  }
}

:focus-visible {
  outline: 3px solid #3aa9ff;
  outline-offset: 1px;
}

.toast {
  position: absolute;
  z-index: 4;
  inset: auto 12px 10px;
  width: fit-content;
  max-width: min(620px, 100% - 24px);
  margin: auto;
  padding: 8px 14px;
  border-left: 4px solid var(--gold);
  border-radius: 8px;
  background: #11161e;
  box-shadow: 0 4px 16px #0007;
  overflow-wrap: anywhere;
  pointer-events: none;

  &:is([data-tone="bad"], [data-tone="silent"], [data-tone="gone"]) {
    border-color: #ff6b7a;
  }
}

@container table (width < 680px) {
  .table {
    grid-template: "scoreboard" auto "coach" auto "stage" minmax(0, 1fr) "controls" auto / minmax(
        0,
        1fr
      );
    height: calc(var(--size) * clamp(500px, min(100svh - 150px, 100cqw + 190px), 760px));
  }

  .title {
    display: none;
  }

  .scoreboard,
  .controls {
    padding: 6px;
  }

  .gauges {
    display: flex;
    gap: 4px;
    margin: 0;
  }

  .gauge {
    display: block;
    flex: 1 1 auto;
    padding: 3px 7px;

    dd {
      font-size: 17px;
      line-height: 1.3;
    }
  }

  .controls {
    flex-wrap: nowrap;
    gap: 4px;

    button,
    .icon {
      flex: 1 1 auto;
      min-width: 26px;
      min-height: 40px;
      padding: 0 3px;
    }
  }
}

@media (prefers-reduced-motion: reduce) {
  .table :is(*, #none) {
    animation: none;
    transition: none;
  }
}
`;function l(n,e={},...t){return ce(document.createElement(n),e,t)}function x(n,e={},...t){return ce(document.createElementNS("http://www.w3.org/2000/svg",n),e,t)}function ce(n,e,t){for(let[i,o]of Object.entries(e))m(n,i,o);return n.append(...t),n}function w(n,e="0 0 100 140"){return x("svg",{viewBox:e,"aria-hidden":"true"},x("use",{href:`#${n}`}))}function m(n,e,t){t===void 0?n.removeAttribute(e):n.getAttribute(e)!==t&&n.setAttribute(e,t)}function S(n,e){n.textContent!==e&&(n.textContent=e)}var M=()=>matchMedia("(prefers-reduced-motion: reduce)").matches,k=class{constructor(e){this.signal=e;e.addEventListener("abort",()=>this.cancel())}signal;timer=0;set(e,t){this.cancel(),this.signal.aborted||(this.timer=setTimeout(t,e))}cancel(){clearTimeout(this.timer)}};var[Z,ee,Ie]=[100,140,8],H={down:4,up:28},Re=24,Ge=1.2,Fe=1.18;function pe(n,[e,t]){let i=n.piles.filter(g=>g.fan==="down"),o=Math.max(0,...i.map(g=>g.at[1]+Q(g,H))),r=([g,b])=>Math.min(e/g,t/Math.max(b,o)),a=n.narrow_size,s=a&&r(a)>Ge*r(n.size)?a:n.size,d=r(s),c=i.length?Math.min(Fe,e/d/s[0]):1,p=i.length?0:(t-s[1]*d)/2,h=g=>{let[b,L]=s===a&&g.narrow_at||g.at,P=(b+Z/2-s[0]/2)*c-Z/2;return{x:Math.round(e/2+P*d),y:Math.round(p+L*d),width:Z*d,height:ee*d}},u=g=>{let b=h(g);return g.fan==="down"?{...b,height:t-b.y}:b},v=n.piles.flatMap(g=>Ve(g,u(g),d));return{scale:d,place:h,spots:v,zone:u}}function Q(n,e){return n.cards.slice(0,-1).reduce((i,o)=>i+(o.face?e.up:e.down),ee+Ie)}function De(n,e,t){let i={...FROM_PYTHON.steps,up:Math.max(FROM_PYTHON.steps.up,Re/t)},[o,r]=[Q(n,H),Q(n,i)],a=r>e?Math.max(0,(e-o)/(r-o)):1,s=d=>H[d]+a*(i[d]-H[d]);return{down:s("down"),up:s("up")}}function Ve(n,e,t){let i={...e,height:ee*t};if(!n.cards.length)return n.slot===void 0?[]:[{...i,pile:n,index:-1,isBuried:!1}];let o=De(n,e.height/t,t),r=n.fan==="down"?0:n.cards.length-(n.spread??1),{x:a,y:s}=i;return n.cards.map((d,c)=>{let p=c<r,h={...i,x:Math.round(a),y:Math.round(s),pile:n,card:d,index:c,isBuried:p};return n.fan==="down"?s+=(d.face?o.up:o.down)*t:p||(a+=FROM_PYTHON.steps.sideways*t),h})}function he(n,[e,t]){return n.spots.findLast(i=>e>=i.x&&e<=i.x+i.width&&t>=i.y&&t<=i.y+i.height)}function y(n,e){return n.spots.findLast(t=>t.pile.id===e)}function te(n,e){let t=Math.min(n.x+n.width,e.x+e.width)-Math.max(n.x,e.x),i=Math.min(n.y+n.height,e.y+e.height)-Math.max(n.y,e.y);return Math.max(0,t)*Math.max(0,i)}var T=({x:n,y:e})=>`translate(${n}px, ${e}px)`;function f(n,e={}){return(FROM_PYTHON.words[n]??n).replace(/\{(\w+)\}/g,(i,o)=>String(e[o]))}function E(n){if(!n)return f("browser.face_down");let e="A23456789TJQK".indexOf(n.charAt(0))+1;return f("game.card",{rank:f(`game.rank.${e}`),suit:f(`game.suit.${n[1]}`)})}function fe(n){return n.replace(/(10|[2-9AJQK])([♣♦♥♠])/g,(e,t,i)=>E(t.replace("10","T")+"CDHS"["\u2663\u2666\u2665\u2660".indexOf(i)]))}var A=n=>n.toLocaleString("en").replace("-","\u2212");var N=({card:n,pile:e})=>n?`card-${n.id}`:`pile-${e.id}`;function _({card:n,pile:e,index:t}){let i=[e.name,e.spent?"":e.label,e.caption].filter(Boolean).join(", ");if(!n)return f("browser.empty",{pile:i});if(e.counted)return f("browser.holds",{pile:i,count:e.cards.length});let o=f("browser.card_in",{card:E(n.face),pile:i});return(e.dim||n.down)&&(o=f("browser.covered",{card:o})),n.face&&t>0&&!e.cards[t-1]?.face?f("browser.over_hidden",{card:o,count:t}):o}var qe=420,ie=220,ue=16,me=100,z=class{node=l("div",{class:"cards"});sprites=new Map;spots=[];held=new Set;dealing=[];lifts=me;landing;constructor(e){this.landing=new k(e)}deal(e,t){if(this.sprites.clear(),this.node.replaceChildren(),this.draw(e,new Set),!t||M())return;let i=e.filter(o=>o.card&&!o.pile.draws);i.sort((o,r)=>o.y-r.y||o.x-r.x),this.dealing=i.flatMap((o,r)=>{let a=[{transform:T(t),opacity:0},{opacity:1,offset:.1}],s={duration:300,delay:r*ue,easing:"ease-out"};return this.spriteOf(o.card)?.node.animate(a,{...s,fill:"backwards"})??[]})}finishDealing(){for(let e of this.dealing.splice(0))e.cancel()}draw(e,t){this.spots=e;let i=e.filter(({card:a,pile:s})=>{let d=this.spriteOf(a);return a?.face&&d&&d.pile!==s.id&&!s.fan}),o=i.length>4?i.sort((a,s)=>a.index-s.index):[],r=new Map(this.sprites);for(let a of e){if(!a.card)continue;let{id:s,face:d}=a.card,c=this.sprites.get(s)??this.create(a.card,a);r.delete(s),c.pile!==a.pile.id&&this.raise(c),c.pile=a.pile.id,c.face!==d&&this.flip(c,d,!a.isBuried);let{node:p}=c,h=JSON.stringify([a.x,a.y,a.isBuried,_(a),d,t.has(s)]);h!==c.look&&(c.look=h,p.style.transitionDelay=`${Math.max(0,o.indexOf(a))*ue}ms`,this.held.has(s)||(p.style.transform=T(a)),p.classList.toggle("buried",a.isBuried),p.classList.toggle("dim",!!(a.pile.dim||a.card.down)),p.classList.toggle("lifted",t.has(s)),p.classList.toggle("touchable",!!(a.pile.draws||d&&a.pile.grab)),m(p,"data-pile",a.pile.id),m(p,"aria-label",_(a)),m(p,"aria-hidden",a.isBuried?"true":void 0))}for(let[a,s]of r)this.remove(a,s);this.stack()}carry(e,t,i){for(let o of e){let r=this.spriteOf(o.card);!r||!o.card||(this.held.has(o.card.id)||(this.held.add(o.card.id),r.node.classList.add("held"),this.raise(r),this.stack()),r.node.style.transform=T({x:o.x+t,y:o.y+i}))}}letGo(){for(let e of this.held){let t=this.sprites.get(e);t&&(t.node.classList.remove("held"),t.look=void 0,this.raise(t))}this.held.clear()}shake(e){let t=[...this.sprites.values()].find(i=>i.face===e);M()||t?.body.animate({translate:["0","-7%","6%","-4%","2%","0"]},320)}spriteOf(e){return e&&this.sprites.get(e.id)}create(e,t){let i=l("div",{class:"body"}),o=l("div",{class:"card",role:"img",id:N(t)},i),r={node:o,body:i,face:e.face,pile:t.pile.id,lift:0};return o.style.transform=T(t),this.paint(r),this.sprites.set(e.id,r),this.node.append(o),r}paint({node:e,body:t,face:i}){m(e,"data-face",i),t.style.color=i?`var(--ink-${i[1]})`:"",t.replaceChildren(w(i?`face-${i}`:"back"))}flip(e,t,i){if(e.face=t,this.paint(e),!i||M())return;if(!t){e.body.animate({transform:["scaleX(0)","none"]},ie/2);return}let o=l("div",{class:"turning"},w("back"));e.body.append(o),e.body.animate({transform:["none","scale(0, 1.06)","none"]},ie),o.animate({opacity:[1,1]},ie/2).onfinish=()=>o.remove()}remove(e,{node:t,face:i}){if(this.sprites.delete(e),this.held.delete(e),M()||i&&!this.spots.some(o=>o.card?.face)){t.remove();return}for(let o of["id","data-face","data-pile"])t.removeAttribute(o);t.setAttribute("aria-hidden","true"),t.style.zIndex="0",t.animate({opacity:[1,1,0]},360).onfinish=()=>t.remove()}raise(e){e.lift=++this.lifts,this.landing.set(qe,()=>{for(let t of this.sprites.values())t.lift=0;this.lifts=me,this.stack()})}stack(){let e=0;this.spots.forEach((t,i)=>{let o=this.spriteOf(t.card);if(!o||!t.card)return;let r=this.held.has(t.card.id)?5e3+i:o.lift||i+1;e=t.index>0?Math.max(r,e+1):r,o.node.style.zIndex=String(e)})}};var B=class{node=l("div",{class:"piles"});parts=new Map;stale=new Set;draw(e,t){this.stale=new Set(this.parts.keys()),e.stars.forEach((i,o)=>{let r=this.part(`star-${o}`,"star",t.place(i));r.firstChild||r.append(w("star","-55 -55 110 110")),r.classList.toggle("lit",i.lit)});for(let i of e.piles)this.drawPile(i,t);for(let i of this.stale)this.parts.get(i)?.remove(),this.parts.delete(i)}drawPile(e,t){let i=t.place(e),o=y(t,e.id);if(e.slot!==void 0){let s=this.part(`pile-${e.id}`,"slot",i);s.dataset.sign!==e.slot&&(s.dataset.sign=e.slot,s.replaceChildren(...e.slot?[w(`sign-${e.slot}`)]:[]));let d=o&&!o.card;s.classList.toggle("touchable",!!e.draws),m(s,"role","img"),m(s,"aria-label",d?_(o):void 0),m(s,"aria-hidden",d?void 0:"true")}let r=o&&!e.dim,a={label:e.label,caption:e.caption,count:e.counted&&e.cards.length?String(e.cards.length):"",key:r?e.key?.toUpperCase():""};for(let[s,d]of Object.entries(a)){if(!d)continue;let c=this.part(`${s}-${e.id}`,s,i);S(c.firstElementChild??c.appendChild(l("span")),d),c.classList.toggle("spent",!!e.spent)}}part(e,t,i){let o=this.parts.get(e);return o||(o=this.node.appendChild(l("div",{id:e,class:t,"aria-hidden":"true"})),this.parts.set(e,o)),this.stale.delete(e),o.style.transform=T(i),o}};var $=class{constructor(e,t){this.drawn=e;this.cards=new z(t),this.node=l("div",{class:"board",tabindex:"0",role:"application","aria-label":f("browser.cards")},this.piles.node,this.cards.node);let i=new ResizeObserver(()=>this.resize());i.observe(this.node),t.addEventListener("abort",()=>i.disconnect())}drawn;cards;node;layout;prediction;piles=new B;rings=new Map;room=[0,0];deal=0;dealOnShow=-1;show(e,t){this.prediction=e,this.deal=t,this.draw()}draw(){if(!this.prediction||!this.room[0]||!this.room[1])return;let{board:e,lifted:t}=this.prediction,i=pe(e,this.room);if(i.scale!==this.layout?.scale&&this.node.style.setProperty("--u",`${i.scale}px`),this.layout=i,this.piles.draw(e,i),this.deal===this.dealOnShow)this.cards.draw(i.spots,t);else{let o=e.piles.find(r=>r.draws);this.cards.deal(i.spots,o&&i.place(o)),this.dealOnShow=this.deal}this.drawn()}ring(e,t){let i=this.rings.get(e);i||(i=this.node.appendChild(l("div",{"aria-hidden":"true"})),this.rings.set(e,i));let o=t.filter(r=>r!==void 0);for(;i.children.length>o.length;)i.lastChild?.remove();o.forEach((r,a)=>{let s=i.children[a]??i.appendChild(l("div",{class:`ring ${e}`}));s.dataset.ringed=r.pile.id,s.style.transform=T(r);let d=e==="marked"&&r.pile.fan==="down"&&this.runFrom(r)[1];s.style.height=d?`${d.y-r.y}px`:""})}runFrom(e){return(this.layout?.spots??[]).filter(i=>i.pile.id===e.pile.id&&i.index>=e.index)}find(e){return this.layout?.spots.find(t=>t.card&&t.card.id===e)}pointOf(e){let t=this.node.getBoundingClientRect(),i=this.node.offsetWidth/t.width;return[(e.clientX-t.left)*i,(e.clientY-t.top)*i]}resize(){this.room=[this.node.clientWidth,this.node.clientHeight],this.node.classList.add("resizing"),this.draw(),this.node.offsetWidth,this.node.classList.remove("resizing")}};var Ue={pause:"M8.5 5v14M15.5 5v14",play:"M8 5v14l11-7Z",previous:"M6 6v12M18 6v12l-8-6Z",next:"M18 6v12M6 6v12l8-6Z",undo:"M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10H9",redo:"m16 5 4 4-4 4M20 9H10a5 5 0 0 0 0 10h5",full_screen:"M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",hint:"M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6.5a6 5.5 0 0 1 12 0c0 3.5-3 4.5-3 6.5Z",menu:"M4 6h16M4 12h16M4 18h16",help:"M8.5 8.5a3.5 3.5 0 1 1 5.5 3c-1.3.9-2 1.5-2 3M12 19h0"};function C(n,e){let{id:t,label:i,icon:o,key:r,style:a=""}=n,s=o&&Ue[o],d=l("button",{type:"button",class:`${a} ${o?"icon":""}`,"data-button":t,"aria-keyshortcuts":r,"aria-label":s?i:void 0,title:r?`${i} (${r.length>1?r:r.toUpperCase()})`:s&&i},s?x("svg",{viewBox:"0 0 24 24","aria-hidden":"true"},x("path",{d:s})):i);return ge(d,n),d.onclick=()=>d.ariaDisabled!=="true"&&e(n),d}function ge(n,e){m(n,"aria-disabled",e.enabled?void 0:"true")}var I=class{constructor(e){this.press=e}press;node=l("div",{class:"controls",role:"group","aria-label":f("browser.controls")});drawn=new Map;draw(e){let t=new Map;for(let i of e){let o=JSON.stringify({...i,enabled:void 0}),r=this.drawn.get(o)??C(i,this.press);ge(r,i),t.set(o,r)}for(let[i,o]of this.drawn)t.has(i)||o.remove();[...t.values()].forEach((i,o)=>{let r=this.node.children[o]??null;r!==i&&this.node.insertBefore(i,r)}),this.drawn=t}};var R=class{constructor(e,t,i){this.tick=e;this.timeUp=t;this.alarm=new k(i)}tick;timeUp;clock=null;deadline=0;stoppedAt;hasRung=!1;alarm;get msLeft(){return this.clock?.running?Math.max(0,Math.round(this.deadline-(this.stoppedAt??performance.now()))):this.clock?.ms_left}get isRunning(){return!!this.clock?.running&&this.stoppedAt===void 0}set(e,t,i){let o=performance.now();if(e&&e!==this.clock){let r=o+e.ms_left,a=this.hasRung&&i&&e.ms_left>0,s=e.run!==this.clock?.run||a;this.deadline=s?r:Math.min(this.deadline,r),s&&(this.hasRung=!1)}this.clock=e,this.stoppedAt=t?this.stoppedAt??o:void 0,this.wind()}wind(){if(this.alarm.cancel(),!this.isRunning||this.hasRung)return;let e=this.msLeft??0;this.alarm.set(e&&(e%1e3||1e3)+1,()=>{this.hasRung=this.msLeft===0,this.hasRung&&this.timeUp(),this.tick(),this.wind()})}};function be(n){let e=Math.ceil(n/1e3);return`${Math.floor(e/60)}:${String(e%60).padStart(2,"0")}`}var G=class{constructor(e){this.press=e;this.slider.oninput=()=>{this.hasSlid=!0,this.sendSlide()}}press;title=l("strong");text=l("p",{tabindex:"0"});slider=l("input",{type:"range",min:"0"});steps=l("div",{class:"steps",role:"img"});node=l("div",{class:"coach",hidden:""},this.title,this.slider,this.steps,this.text);coach=null;isAnswered=!0;hasSlid=!1;draw(e,t){this.coach=e,this.isAnswered=t,this.node.hidden=!e,S(this.title,e?.title??""),S(this.text,e?.text??""),this.drawSteps(e?.steps),this.slider.hidden=!e?.slider,e?.slider&&(m(this.slider,"aria-label",e.slider.button.label),m(this.slider,"max",String(e.slider.most)),this.hasSlid?queueMicrotask(()=>this.sendSlide()):t&&(this.slider.value=String(e.slider.value)))}drawSteps(e){this.steps.hidden=!e,this.node.classList.toggle("lesson",!!e),this.node.classList.toggle("won",!!e?.won),e&&(m(this.steps,"aria-label",e.label),this.steps.replaceChildren(...e.passed.map((t,i)=>l("i",{class:`${t?"passed":""} ${i===e.at?"here":""}`}))))}sendSlide(){!this.hasSlid||!this.isAnswered||!this.coach?.slider||(this.hasSlid=!1,this.press(this.coach.slider.button,{value:this.slider.value}))}};var je=5,xe={ms:220,cardWidths:.25},Ke=280;function ve(n,e,t){let{node:i,cards:o}=n,r,a=0,s=(p,h)=>i.addEventListener(p,h,{signal:t}),d=({spot:p,from:h},u)=>{let[v,g]=n.pointOf(u),[b,L]=[v-h[0],g-h[1]],P={...p,x:p.x+b,y:p.y+L};return{now:n.find(p.card?.id),carried:P,distance:Math.hypot(b,L)}},c=()=>{r=void 0,o.letGo(),e.lightTargets(void 0)};s("pointerdown",p=>{if(p.button!==0||r||!n.layout)return;i.focus({preventScroll:!0});let h=n.pointOf(p),u=he(n.layout,h);if(!(!u||!e.isFree)){if(o.finishDealing(),u.pile.draws){e.click(u);return}r={pointer:p.pointerId,spot:u,from:h,since:p.timeStamp,isDragging:!1},i.setPointerCapture(p.pointerId),e.canGrab(u)&&(o.carry(n.runFrom(u),0,0),e.lightTargets(u))}}),s("mousedown",p=>{p.preventDefault(),r&&p.detail===2&&p.timeStamp-a<Ke&&(c(),n.draw())}),s("pointermove",p=>{if(r?.pointer!==p.pointerId)return;let{now:h,carried:u,distance:v}=d(r,p);r.isDragging||=v>je,!(!h||!e.canGrab(h)||!e.isFree)&&(o.carry(n.runFrom(h),u.x-h.x,u.y-h.y),e.lightTargets(h,e.pileUnder(h,u)))}),s("pointerup",p=>{if(r?.pointer!==p.pointerId)return;let{now:h,carried:u,distance:v}=d(r,p),g=p.timeStamp-r.since<xe.ms&&v<xe.cardWidths*u.width,b=!r.isDragging||g,L=n.prediction;if(c(),h&&b)a=p.timeStamp,e.click(h);else if(h&&e.canGrab(h)){let P=e.pileUnder(h,u);P&&e.drop(h,P)}n.prediction===L&&n.draw()}),s("contextmenu",p=>{r&&(p.preventDefault(),p.stopPropagation())}),s("lostpointercapture",p=>{r?.pointer!==p.pointerId||p.target!==i||(c(),n.draw())})}var F=class{constructor(e,t){this.view=e;this.player=t}view;player;get isFree(){return this.player.canMove()}canGrab({card:e,pile:t,index:i}){return!e?.face||e.down||!t.grab||this.view.prediction?.lifted.has(e.id)||t.dim&&!this.isAhead?!1:t.grab==="run"||i===t.cards.length-1}click({card:e,pile:t}){let i=this.view.prediction;if(!(!this.isFree||!i))if(t.draws)this.player.move("draw",i.board.draw||this.isAhead?{kind:"draw"}:void 0);else{if(!e||i.lifted.has(e.id))return;!e.face||e.down?this.isAhead||this.player.tell(f("browser.is_face_down")):e.click&&!i.touched.has(e.click)?this.player.move(e.face,{kind:"move",card:e.id,to:e.click}):this.player.move(e.face,this.isAhead?{kind:"lift",card:e.id}:void 0)}}drop(e,t){let{card:i}=e;if(!this.isFree||!i?.face||t.target===void 0)return;let r=this.legalTwin(e,t)??(this.isAhead?t:void 0);this.player.move(`${i.face}>${t.target}`,r&&{kind:"move",card:i.id,to:r.id})}pileUnder(e,t){let i=this.view.layout;if(!i)return;let o=t.width*t.height,r=c=>te(t,i.zone(c))/o;if(te(t,e)/o>.6)return;let a=this.piles.filter(c=>c.target!==void 0&&c.id!==e.pile.id&&r(c)>0).sort((c,p)=>r(p)-r(c)),[s]=a,d=s&&r(s)>.3?s:void 0;return this.isAhead&&s&&r(s)>.5?s:a.find(c=>this.legalTwin(e,c))??d}lightTargets(e,t){let i=this.view.layout;if(!i)return;let o=e&&t&&this.legalTwin(e,t),r=(e?.card?.to??[]).map(a=>y(i,a));this.view.ring("target",r),this.view.ring("chosen",o?[y(i,o.id)]:[])}legalTwin({card:e},t){return this.piles.find(i=>i.target===t.target&&e?.to?.includes(i.id))}get piles(){return this.view.prediction?.board.piles??[]}get isAhead(){return!!this.view.prediction?.isAhead}};var We={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},D=class{constructor(e,t,i){this.view=e;this.hand=t;this.speak=i}view;hand;speak;cursor;held;press(e,t){let{cursor:i}=this,o=We[e];if(e==="Escape"&&this.held)this.held=void 0,this.speak(f("browser.put_back"));else if(o&&t)this.cursor=(i&&this.nearest(i,o))??i;else if((e==="Enter"||e===" ")&&t&&i)this.actOn(i,e===" ");else if(!this.pressPileKey(e.toLowerCase()))return!1;return this.view.cards.finishDealing(),this.hand.lightTargets(this.heldSpot()),this.draw(),!0}draw(){let{layout:e}=this.view,t=this.stops(),i=this.cursor,o=d=>i&&d.pile.id===i.pile.id&&d.index===i.index,r=i&&e&&y(e,i.pile.id),a=i?.pile.fan==="down"?t.find(o):void 0;this.cursor=a??r??(i&&this.nearest(i))??t[0];let s=this.heldSpot();this.held&&!(s&&this.hand.isFree)&&(this.held=void 0,this.hand.lightTargets(void 0)),this.view.ring("cursor",[this.cursor]),this.view.ring("picked",this.held&&s?[s]:[]),m(this.view.node,"aria-activedescendant",this.cursor&&N(this.cursor))}heldSpot(){return this.view.find(this.held?.id)}stops(){let e=i=>i.index===i.pile.cards.length-1;return(this.view.layout?.spots??[]).filter(i=>e(i)||i.pile.fan==="down"&&i.card?.face)}nearest(e,t){let i=r=>{let[a,s]=[r.x-e.x,r.y-e.y];if(!t)return Math.hypot(a,s);let d=a*t[0]+s*t[1],c=Math.abs(a*t[1]+s*t[0]),p=t[0]&&r.pile.fan==="down"&&e.pile.fan==="down";return d>0?d+c*(p?.1:3):1/0};return this.stops().filter(r=>i(r)<1/0).sort((r,a)=>i(r)-i(a))[0]}actOn(e,t){let i=this.heldSpot();this.held=void 0,i&&!e.pile.draws?i.pile.id===e.pile.id?this.speak(f("browser.put_back")):this.hand.drop(i,e.pile):t&&this.hand.canGrab(e)?this.pickUp(e,!1):this.hand.click(e)}pickUp(e,t){!e.card||!this.hand.isFree||(this.held={id:e.card.id,byPileKey:t},this.speak(f("browser.picked_up",{card:E(e.card.face)})))}pressPileKey(e){let t=this.view.prediction?.lifted,i=({card:a})=>a&&t?.has(a.id),o=this.stops().findLast(a=>a.pile.key===e&&!i(a));if(!o)return!1;this.cursor=o;let r=this.heldSpot();return r&&!o.pile.draws?this.putDown(r,o):o.pile.fan&&this.hand.canGrab(o)?this.pickUp(o,!0):o.pile.target===void 0&&this.actOn(o,!1),!0}putDown(e,t){let i=this.stops().filter(r=>r.pile.id===e.pile.id),o=this.held?.byPileKey?i.reverse():[e];if(this.held=void 0,t.pile.id===e.pile.id)this.hand.click(o.find(r=>r.card?.click)??e);else{let r=o.findLast(a=>this.hand.legalTwin(a,t.pile));this.hand.drop(r??e,t.pile)}}};var we=1e3,Ye=16e3,Je=4e3,V=class{constructor(e,t,i){this.model=e;this.changed=t;this.signal=i;this.scene=e.get("scene"),this.alarm=new k(i),this.kernel=e.widget_manager?.kernel??void 0;let o=()=>this.receive(),r=()=>this.checkComm(),a=()=>this.isConnected?this.send({kind:"hello"}):t();e.on("change:scene",o),e.on("comm_live_update",r),this.kernel?.connectionStatusChanged?.connect(a),i.addEventListener("abort",()=>{e.off("change:scene",o),e.off("comm_live_update",r),this.kernel?.connectionStatusChanged?.disconnect(a),this.send({kind:"bye"})}),r()}model;changed;signal;scene;pending=[];client=Math.random().toString(36).slice(2,12);count=0;seen=0;commIsDead=!1;kernel;alarm;get health(){if(this.commIsDead)return"gone";let e=this.waited();return!this.isConnected||e>=this.patience?"silent":e>=we?"waiting":"well"}send(e,t){let i=++this.count;this.pending.push({n:i,intent:e,guess:t,sentAt:performance.now()});try{this.model.send({...e,n:i,client:this.client,seen:this.seen,deal:this.scene.deal})}catch{this.commIsDead=!0}this.update()}get isConnected(){return(this.kernel?.connectionStatus??"connected")==="connected"}get patience(){return this.seen||this.kernel?Ye:Je}waited(){let[e]=this.pending;return e?performance.now()-e.sentAt:0}receive(){let e=this.model.get("scene");e.serial>this.scene.serial&&(this.scene=e,this.commIsDead=!1,this.seen=e.answered[this.client]??this.seen,this.pending=this.pending.filter(({n:t})=>t>this.seen),e.asleep&&!this.pending.length?this.send({kind:"hello"}):this.update())}update(){if(this.signal.aborted)return;let e=this.waited(),t=[we,this.patience].find(i=>i>e);this.pending.length&&t?this.alarm.set(t-e+5,()=>this.update()):this.alarm.cancel(),this.changed()}async checkComm(){if(this.scene.model)try{let e=await this.model.widget_manager?.get_model?.(this.scene.model);this.commIsDead=e?.comm_live===!1,this.update()}catch{}}};var q=class{constructor(e){this.view=e}view;node=x("svg",{class:"arrows","aria-hidden":"true"});draw(){let{layout:e,prediction:t}=this.view;if(!e||!t)return;let{rings:i,arrows:o}=t.isAhead?{rings:[],arrows:[]}:t.board.marks,r=s=>e.spots.find(d=>d.card?.face===s)??y(e,s);if(this.view.ring("marked",i.map(r)),!o.length&&!this.node.firstChild)return;let a=o.map(([s,d])=>[r(s),r(d)]);this.node.replaceChildren(...a.flatMap(([s,d])=>s&&d?Xe(s,d):[]))}};function Xe(n,e){let t=({x:p,y:h,width:u,height:v,pile:g,index:b})=>{let L=b<g.cards.length-1;return[p+u*.7,h+v*(L?.12:.45)]},[[i,o],[r,a]]=[t(n),t(e)],s=n.width*.2,d=Math.hypot(r-i,a-o),c={d:`M0 0H${d}m${-s} ${-s*.7}L${d} 0l${-s} ${s*.7}`,transform:`translate(${i} ${o})rotate(${Math.atan2(a-o,r-i)*180/Math.PI})`};return[x("path",{...c,class:"edge"}),x("path",c)]}function oe(n,e){switch(n.type){case"text":return l("p",{},n.text);case"heading":return l("h3",{},n.text);case"code":return Ze(n.text);case"image":return l("img",{src:n.url,alt:n.text});case"download":{let t=`data:application/json,${encodeURIComponent(n.text)}`;return l("a",{href:t,download:n.name},n.label)}case"offer":return l("div",{class:"offer"},l("span",{},n.text),C(n.button,e));case"sample":return l("div",{class:"sample"},w("back"),...n.faces.map(ye));case"columns":return l("div",{class:"columns"},...n.blocks.map(t=>oe(t,e)));case"figure":return l("p",{class:"figure"},`${n.label} `,l("strong",{},n.text));case"list":return l("ul",{},...n.items.map(t=>l("li",{},t)));case"table":return l("table",{},l("thead",{},ne("th",n.header)),l("tbody",{},...n.rows.map(t=>ne("td",t))),...n.footer.length?[l("tfoot",{},ne("td",n.footer))]:[]);case"fields":return l("div",{class:"fields"},...n.fields.map(t=>Qe(t,e)));case"tiles":return l("div",{class:"tiles"},...n.tiles.map(t=>et(t,e)))}}function Ze(n){let e=l("textarea",{readonly:"",rows:"3","aria-label":f("browser.code")},n),t=l("button",{type:"button",class:"copy"},f("browser.copy"));return t.onclick=async()=>{e.select(),(await navigator.clipboard?.writeText(n).then(()=>!0,()=>!1)||document.execCommand("copy"))&&(t.textContent=f("browser.copied"))},l("div",{class:"buttons"},e,t)}function ne(n,e){return l("tr",{},...e.map(t=>l(n,{},t)))}function Qe({name:n,label:e,value:t,hint:i,long:o,options:r,changed:a},s){let d=r?l("select",{name:n},...r.map(([c,p])=>l("option",{value:c},p))):l(o?"textarea":"input",{name:n,placeholder:i,autocomplete:"off",spellcheck:"false"});return d.value=t,d.oninput=()=>{a&&r||d.setAttribute("data-edited",""),a&&s(a)},l("label",{class:o?"long":void 0},l("span",{},e),d)}function et({title:n,text:e,look:t,faces:i,buttons:o},r){return l("div",{class:"tile","data-look":t,role:"group","aria-label":n},l("div",{class:"fan"},...i.map(ye)),l("h3",{},n),l("p",{},e),l("div",{class:"buttons"},...o.map(a=>C(a,r))))}function ye(n){let e=w(`face-${n}`);return e.style.color=`var(--ink-${n[1]})`,e}var tt=500,U=class{constructor(e){this.press=e}press;node=l("div",{class:"veil",hidden:""});panel=null;drawn="null";readyAt=0;get isOpen(){return this.panel!==null}draw(e){let t=JSON.stringify(e);if(t===this.drawn)return!1;let i=e?.id!==this.panel?.id,o=i?[]:this.inputs().filter(s=>s.hasAttribute("data-edited")),r=i?void 0:this.focusedSelector(),a=i?0:this.node.querySelector(".blocks")?.scrollTop??0;this.drawn=t,this.panel=e,this.node.hidden=!e,this.node.className=`veil ${e?.kind??""} ${i?"entering":""}`,this.node.replaceChildren(...e?this.build(e):[]);for(let s of o)this.inputs().find(({name:d})=>d===s.name)?.replaceWith(s);return a&&this.node.querySelector(".blocks")?.scrollTo(0,a),r&&this.node.querySelector(r)?.focus({preventScroll:!0}),i&&(this.readyAt=performance.now()+(e&&ke(e)?tt:0)),i&&!!e}focus(){this.node.querySelector(".panel")?.focus({preventScroll:!0})}pressKey(e,t){if(e==="Enter"&&!t.matches("button, select, textarea"))return performance.now()<this.readyAt||this.node.querySelector("button.primary")?.click(),!0;let i=t.matches("input, select, textarea")&&e!=="Escape",o=this.panel?.buttons.find(r=>r.key?.toLowerCase()===e.toLowerCase());return!o||i?!1:(this.pressWithValues(o),!0)}pressWithValues=e=>{this.press(e,Object.fromEntries(this.inputs().map(({name:t,value:i})=>[t,i])))};inputs(){return[...this.node.querySelectorAll("[name]")]}focusedSelector(){let e=this.node.querySelector(":focus"),t=["name","data-button"].find(i=>e?.hasAttribute(i));return t&&`[${t}="${e?.getAttribute(t)}"]`}build(e){let t=this.pressWithValues,i=e.buttons.map(c=>C(c,t)),o=i.filter(c=>c.matches(".link")),r=i.filter(c=>!o.includes(c));o.length&&r.push(l("div",{class:"links"},...o));let a=e.blocks.map(c=>oe(c,t)),s=l("div",{class:"panel",role:"dialog",tabindex:"-1","aria-label":e.title},l("h2",{},e.title),l("div",{class:"blocks",tabindex:"0"},...a),l("div",{class:"buttons"},...r));if(s.dataset.panel=e.id,!ke(e))return[s];let d=l("button",{type:"button",class:"peek"},f("browser.see_table"));return d.onclick=()=>{let c=this.node.classList.toggle("aside");d.textContent=f(c?"browser.see_result":"browser.see_table")},[s,d]}},ke=({kind:n})=>n==="closing"||n==="won";function Te(n,e){let t=n.piles.map(s=>({...s,cards:[...s.cards]})),i=s=>t.find(d=>d.id===s),o=new Set,r=new Set,a=(s,d,c)=>{d.cards.push(...c),o.add(s.id).add(d.id)};for(let s of e)if(s.kind==="lift")r.add(s.card);else if(s.kind==="hide")for(let d of t)d.cards=d.cards.map(Me);else if(s.kind==="move"){let d=t.find(p=>Se(p,s.card)>=0),c=i(s.to);d&&c&&a(d,c,d.cards.splice(Se(d,s.card)))}else if(n.draw){let[d,c]=[i(n.draw.source),i(n.draw.to)];d&&c&&a(d,c,d.cards.splice(-n.draw.cards).reverse().map(Me))}return{board:{...n,piles:t},touched:o,lifted:r,isAhead:e.length>0}}var Se=(n,e)=>n.cards.findIndex(t=>t.id===e),Me=({id:n})=>({id:n});var Le=["#ffd977","#ff6b81","#7fd6ff","#ffffff","#9dffb8"];function Ee(n,e,t){if(M())return;let i=(e>0?"+":"")+A(e),o=l("div",{class:`rising ${e<0?"lost":""}`,"aria-hidden":"true"},i);o.style.left=`${t.x+t.width/2}px`,o.style.top=`${t.y+t.height*.8}px`;let r=[{opacity:0,transform:"translate(-50%, 0) scale(.6)"},{opacity:1,transform:"translate(-50%, -60%) scale(1.1)",offset:.2},{opacity:1,offset:.75},{opacity:0,transform:"translate(-50%, -190%)"}];n.appendChild(o).animate(r,1e3).onfinish=()=>o.remove()}function Pe(n){if(M())return;let{clientWidth:e,clientHeight:t}=n;for(let i=0;i<56;i++){let o=l("div",{class:"confetti"},w(`suit-${"CDHS"[i%4]}`,"-12 -12 24 24"));o.style.color=Le[i%Le.length]??"";let[r,a,s]=[Math.random()*e,Math.random()*.6,Math.random()*900-450],d=i%2?0:e,c=(u,v,g)=>`translate(${d+(r-d)*u}px, ${v*t}px) rotate(${s*g}deg)`,p=[{transform:c(0,1.05,0),easing:"cubic-bezier(.1, .7, .4, 1)"},{transform:c(.8,a,.4),offset:.35,easing:"cubic-bezier(.5, 0, .9, .6)"},{transform:c(1.1,1.05,1)}],h={duration:2200+Math.random()*900,delay:i*14,fill:"both"};n.appendChild(o).animate(p,h).onfinish=()=>o.remove()}}var K=1e4,j=class{title=l("strong");mode=l("span",{class:"mode"});gauges=l("dl",{class:"gauges"});node=l("div",{class:"scoreboard"},l("div",{class:"title"},this.title,this.mode),this.gauges);shape="";draw(e,t,i=0){S(this.title,e.title),S(this.mode,e.mode);let o={id:"time",label:f("table.time"),value:be(i),falls_at:[]},r={id:"score",label:f("table.score"),value:e.score,falls_at:[]},a=[...t?[o]:[],...e.gauges,r];e.rival&&a.push(e.rival);let s=JSON.stringify(a.map(({id:c,label:p})=>[c,p])),d=s!==this.shape;this.shape=s,d&&this.gauges.replaceChildren(...a.map(it)),a.forEach((c,p)=>{let h=this.gauges.children[p]?.lastElementChild,u=nt(c,i);!h||h.textContent===u||(h.textContent=u,!d&&c!==o&&!M()&&h.animate({scale:[1.18,1]},{duration:260,easing:"ease-out"}))}),this.gauges.style.setProperty("--left",String(t?i/t.limit_ms:1))}};function it({id:n,label:e}){return l("div",{class:"gauge","data-gauge":n},l("dt",{},e),l("dd"))}function nt({value:n,falls_at:e},t){return typeof n=="string"?n:A(n-e.filter(i=>t<=i).length)}function Ae(n,e){return n.gauges.some(({falls_at:t})=>e>0&&e<=(t.at(-1)??0))}var ot={card:[[190,0,.06]],points:[[660,0,.09],[880,.07,.14]],refusal:[[180,0,.1],[140,.09,.16]],tick:[[1100,0,.04]],win:[523,659,784,1047].map((n,e)=>[n,e*.11,.4])},W=class{isOn=!1;context;constructor(e){e.addEventListener("abort",()=>this.context?.close())}play(e){if(!this.isOn)return;this.context??=new AudioContext;let{context:t}=this;t.resume();for(let[i,o,r]of ot[e]){let a=t.currentTime+o,s=new OscillatorNode(t,{type:"triangle",frequency:i}),d=new GainNode(t,{gain:.16});d.gain.setValueAtTime(.16,a).exponentialRampToValueAtTime(.001,a+r),s.connect(d).connect(t.destination),s.start(a),s.stop(a+r)}}};var rt=6,Y=class{node=l("div",{class:"speech",role:"log","aria-live":"polite"});say(...e){let t=e.filter(Boolean).join(". ");if(t)for(this.node.append(l("div",{},fe(t)));this.node.children.length>rt;)this.node.firstChild?.remove()}forget(){this.node.replaceChildren()}},O=class{node=l("div",{class:"toast",hidden:""});alarm;constructor(e){this.alarm=new k(e)}show(e,t=""){S(this.node,e),this.node.dataset.tone=t,this.node.hidden=!e,t==="bad"?this.alarm.set(3e3+50*e.length,()=>this.show("")):this.alarm.cancel()}};var st=[60,30,10,5],J=class{constructor(e,t,i){this.view=e;this.table=t;this.sound=new W(i),this.toast=new O(i),this.banner=new O(i),this.banner.node.classList.add("banner")}view;table;speech=new Y;toast;banner;sound;last;health="well";seconds=0;tell(e,t="bad"){this.toast.show(e,t),t!=="award"&&this.speech.say(e),e&&t==="bad"&&this.sound.play("refusal")}scene(e){let t=this.last;this.last=e,this.sound.isOn=e.settings.sound,!(!t||t===e)&&(e.board&&!re(e.board).length&&this.speech.forget(),e.deal===t.deal&&e.news?.n!==t.news?.n&&this.news(e,t),e.notice?.n!==t.notice?.n&&(this.tell(e.notice?.text??"",e.notice?.tone),e.notice?.card&&e.notice.tone==="bad"&&this.view.cards.shake(e.notice.card)),e.coach&&e.coach.text!==t.coach?.text&&!e.coach.slider&&this.speech.say(e.coach.text),e.panel&&e.panel.id!==t.panel?.id&&(this.speech.say(e.panel.title),e.panel.kind==="won"&&!t.panel&&(Pe(this.table),this.sound.play("win"))))}link(e){if(e===this.health)return;this.health=e;let t=e==="well"?"":f(`browser.${e}`);this.banner.show(t,e),this.speech.say(t)}time(e){let t=Math.ceil(e/1e3);st.some(i=>t<=i&&i<this.seconds)&&t&&this.speech.say(f("browser.seconds_left",{seconds:t})),t&&t<this.seconds&&e<=K&&this.sound.play("tick"),this.seconds=t}news({news:e,board:t},i){if(!e||!t||!i.board)return;let o=new Set(re(i.board)),r=e.said?re(t).filter(d=>!o.has(d)):[];this.speech.say(e.said,...r.map(d=>f("browser.turned_up",{card:E(d)})),...e.awards.map(([d,c])=>f("browser.points",{points:d,reason:c})),e.awards.length?f("browser.score_is",{score:A(t.score)}):"");let a=e.awards.reduce((d,[c])=>d+c,0),s=e.pile&&this.view.layout&&y(this.view.layout,e.pile);a>0&&this.sound.play("points"),a&&s&&Ee(this.view.node,a,s)}},re=n=>n.piles.flatMap(e=>e.cards.flatMap(t=>t.face??[]));function Ce(n,e,{board:t,settings:i}){let{backs:o,inks:r,fourInks:a}=FROM_PYTHON,s=t?.look??"felt",d=at()?"dark":"light";m(n,"data-theme",i.theme==="auto"?d:i.theme),m(n,"data-look",s),m(n,"data-size",i.size),n.classList.toggle("bare",!t);let c=i.card_back==="auto"?o[s]:i.card_back;m(e,"href",`#back-${c}`);for(let[p,h]of Object.entries(i.four_colour?a:r))n.style.setProperty(`--ink-${p}`,h)}var _e=()=>matchMedia("(prefers-color-scheme: dark)");function at(){let{dataset:n,classList:e}=document.body;if(n.jpThemeLight)return n.jpThemeLight==="false";let t=i=>[i,`${i}-theme`,`theme-${i}`,`vscode-${i}`].some(o=>e.contains(o));return t("dark")||!t("light")&&_e().matches}function Oe(n,e){let t=new MutationObserver(n);t.observe(document.body,{attributeFilter:["class","data-jp-theme-light"]});let i=_e();i.addEventListener("change",n),e.addEventListener("abort",()=>{t.disconnect(),i.removeEventListener("change",n)})}var He={id:"full_screen",label:f("browser.full_screen"),icon:"full_screen",enabled:!0},X=class{node=l("div",{class:"table",role:"group","aria-label":f("browser.table")});back=x("use",{id:"back"});link;view;keyboard;countdown;reporter;controls;panel;coach;scoreboard=new j;constructor(e,t){this.link=new V(e,()=>this.draw(),t),this.view=new $(()=>{this.keyboard.draw(),i.draw()},t);let i=new q(this.view);this.view.node.append(i.node),this.reporter=new J(this.view,this.node,t),this.controls=new I(this.press),this.panel=new U(this.press),this.coach=new G(this.press);let o=()=>this.link.send({kind:"time_up"});this.countdown=new R(()=>this.tick(),o,t);let r=new F(this.view,{canMove:()=>this.canMove(),move:(p,h)=>this.move(p,h),tell:p=>this.reporter.tell(p)});this.keyboard=new D(this.view,r,p=>this.reporter.speech.say(p));let{toast:a,banner:s,speech:d}=this.reporter,c=l("div",{class:"stage"},this.view.node,this.panel.node);c.append(a.node,s.node),this.node.append(this.scoreboard.node,this.coach.node,c,this.controls.node,d.node),ve(this.view,r,t),this.node.addEventListener("keydown",p=>this.keyDown(p),{signal:t}),this.node.addEventListener("pointerdown",()=>this.node.classList.remove("by-keys"),{signal:t}),Oe(()=>this.draw(),t),this.link.send({kind:"hello"})}get host(){return this.node.getRootNode().host}get guesses(){return this.link.pending.flatMap(({guess:e})=>e??[])}get isStopped(){let{health:e}=this.link;return e==="silent"||e==="gone"||this.guesses.some(t=>t.kind==="hide")}canMove(){return this.link.scene.open&&!this.isStopped&&this.countdown.msLeft!==0}move(e,t){this.reporter.toast.show(""),t&&this.reporter.sound.play("card"),this.link.send({kind:"move",text:e,ms_left:this.countdown.msLeft,doomed:!t},t)}press=(e,t)=>{if(e===He){this.host.matches(":fullscreen")?document.exitFullscreen():this.host.requestFullscreen();return}e.style==="primary"&&this.node.scrollIntoView({block:"nearest"});let i=e.pauses&&this.countdown.isRunning?{kind:"hide"}:void 0;this.link.send({kind:"press",text:e.id,values:t,ms_left:this.countdown.msLeft},i)};draw(){let{scene:e,pending:t,health:i}=this.link;if(!e.serial)return;let o=this.node.matches(":focus-within");Ce(this.node,this.back,e),this.countdown.set(e.clock,this.isStopped,!t.length),this.view.show(e.board?Te(e.board,this.guesses):void 0,e.deal),this.coach.draw(e.coach,!t.length),this.controls.draw([...e.controls,...document.fullscreenEnabled?[He]:[]]);let r=this.panel.draw(e.panel);this.view.node.inert=this.panel.isOpen,this.reporter.scene(e),this.reporter.link(i),this.drawTime(),m(this.node,"data-pending",String(t.length)),m(this.node,"data-serial",String(e.serial)),o&&(r||!this.node.matches(":focus-within"))&&(this.panel.isOpen?this.panel.focus():this.view.node.focus({preventScroll:!0}))}drawTime(){let{board:e,clock:t}=this.link.scene,{msLeft:i=0,isRunning:o}=this.countdown;e&&this.scoreboard.draw(e,t,i),this.node.classList.toggle("urgent",o&&i<=K),this.reporter.time(o?i:0)}tick(){this.drawTime();let{scene:e,pending:t}=this.link;e.board&&!t.length&&Ae(e.board,this.countdown.msLeft??0)&&this.link.send({kind:"hello"})}keyDown(e){if(e.stopPropagation(),e.ctrlKey||e.metaKey||e.altKey)return;this.node.classList.add("by-keys");let{key:t}=e,i=e.target,o=this.link.scene.controls.find(a=>a.key===t.toLowerCase());(this.panel.isOpen?this.panel.pressKey(t,i):this.keyboard.press(t,i===this.view.node))?e.preventDefault():t==="Escape"?this.leave(i):o&&!i.matches("input, select, textarea")&&(e.preventDefault(),this.press(o))}leave(e){e.blur(),this.host.parentElement?.closest("[tabindex]")?.focus({preventScroll:!0})}};function dt({model:n,el:e}){let t=new AbortController,i=l("div",{class:"solitaire-widget","data-lm-suppress-shortcuts":"true"}),o=x("defs"),r=new X(n,t.signal);return o.innerHTML=FROM_PYTHON.art,o.append(r.back),i.attachShadow({mode:"open"}).append(l("style",{},le+ae+se+de),x("svg",{class:"art","aria-hidden":"true"},o),r.node),e.style.minWidth||="0",e.append(i),()=>{t.abort(),i.remove()}}var Qi={render:dt};export{Qi as default};
