var Se=`/* Cards and piles. --u is a hundredth of a card's width. */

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
  max-width: 112%;
  overflow: hidden;
  text-overflow: ellipsis;
  color: var(--gold);
}

.label.spent span {
  color: #ffffff9c;
  font-weight: 400;
}

.piles .caption span {
  top: 103%;
  width: 124%;
  font-size: max(11px, 16 * var(--u));
  font-weight: 500;
  line-height: 1.15;
  text-align: center;
  white-space: normal;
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

/* At the foot of the top card, where no rank or suit is printed. */
.key {
  display: none;

  span {
    bottom: -5%;
    left: 90%;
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

  &.added {
    box-shadow: 0 0 0 5px #3df0ff;
  }

  &.removed {
    outline: 5px dashed #ff4f8b;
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

  .edge,
  .head-edge {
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

.arrows [data-tone="added"] {
  stroke: #3df0ff;
}

/* Dashed too, for eyes that do not tell the colours apart. */
.arrows [data-tone="removed"] {
  stroke: #ff4f8b;

  path:not(.head) {
    stroke-dasharray: 3 9;
  }
}
`;var Ee=`/* The line above the cards. Its height is fixed, so that the cards stay put as it changes. */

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

@container table (width < 350px) {
  .coach.lesson {
    grid-template-rows: auto 9.8em;
    font-size: 12px;
  }
}
`;var Me=`/* The panel over the table. */

.veil {
  grid-area: coach / coach / stage / stage;
  position: absolute;
  z-index: 2;
  inset: 0;
  display: flex;
  align-items: center;
  justify-content: center;
  padding: 12px;
  background: #0000004d;

  &.wide {
    grid-area: auto;
  }

  &.entering {
    animation: appear 160ms ease-out;
  }

  /* The last move is seen to land first. */
  &.entering:is(.closing, .won) {
    animation: appear 240ms 380ms ease-out backwards;
  }

  &.entering.won {
    animation-delay: 900ms;
  }

  &[data-settling] button {
    pointer-events: none;
  }

  &.aside {
    background: none;

    .panel {
      display: none;
    }
  }
}

.table.bare[data-size] .veil {
  grid-area: auto;
  background: none;
}

@keyframes appear {
  from {
    opacity: 0;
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
  -webkit-user-select: text;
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
    gap: 3px;
    padding-left: 18px;
  }
}

.panel:has(.columns) {
  width: 740px;
}

.wide .panel {
  width: 916px;
}

.blocks {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
  margin: -4px;
  padding: 4px;
  overflow: auto;

  > p {
    color: var(--quiet);
  }
}

.more {
  position: relative;
  z-index: 1;
  margin-top: -10px;
  visibility: hidden;

  &.shown {
    margin-bottom: 10px;
    visibility: visible;
  }

  &::before {
    content: "";
    position: absolute;
    inset: 4px -4px auto;
    height: 8px;
    border-top: 1px solid var(--quiet);
    background: linear-gradient(var(--rule), transparent);
  }

  span {
    position: absolute;
    top: -3px;
    left: 50%;
    padding: 0 10px;
    border-radius: 1em;
    background: var(--text);
    color: var(--paper);
    font-size: 12px;
    font-weight: 600;
    white-space: nowrap;
    cursor: pointer;
    translate: -50%;
    -webkit-user-select: none;
    user-select: none;

    &::after {
      content: " \u2193";
    }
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
  columns: 250px 2;
  column-gap: 28px;

  > * {
    break-inside: avoid;
  }

  > :not(:last-child) {
    margin-bottom: 10px;
  }

  img {
    display: block;
    width: 100%;
    max-width: 380px;
  }
}

p.warning {
  padding: 8px 12px;
  border-left: 4px solid #d99a00;
  border-radius: 8px;
  background: #d99a0026;
  color: var(--text);
  text-align: left;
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
  justify-self: center;
  width: min(100%, 320px);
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

/* A total stays in view while its lines scroll. */
tfoot td {
  position: sticky;
  bottom: -4px;
  border: 0;
  background: var(--paper);
  font-weight: 700;
}

/* In columns, WebKit would stick a total over its table's heading. */
/* biome-ignore lint/correctness/noUnknownFunction: it tells WebKit apart */
@supports (background: -webkit-named-image(any)) {
  .columns tfoot td {
    position: static;
  }
}

.fields {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(170px, 100%), 1fr));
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

@container table (width >= 680px) {
  .wide .fields {
    grid-template-columns: repeat(3, 1fr);
  }
}

/* One line, on which each list is as wide as its longest choice. */
@container table (width >= 940px) {
  .wide .fields {
    display: flex;
    flex-wrap: wrap;

    label {
      flex: 1 1 auto;
    }

    label:has(input) {
      flex-basis: 84px;
      min-width: 0;
    }

    label.long {
      flex-basis: 100%;
    }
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
  grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr));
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

    &:not(.wide) {
      grid-area: scoreboard / scoreboard / stage / stage;
    }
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

@container table (width < 350px) {
  .veil {
    padding: 4px;
  }

  .panel {
    padding: 10px;
    font-size: 13px;

    h2 {
      font-size: 17px;
    }

    button {
      padding: 0 9px;
    }
  }

  .panel > .buttons button:not(.primary).link {
    padding: 0 5px;
    font-size: 12px;
  }

  .figure strong {
    font-size: 24px;
  }

  table {
    font-size: 12px;
  }

  th,
  td {
    padding-left: 6px;
  }

  .tile {
    grid-template-columns: 50px 1fr;
    padding: 8px;

    h3 {
      grid-row: span 2;
      align-self: center;
    }

    /* So that both games are in view. The next panel says the same. */
    p {
      display: none;
    }

    .buttons {
      gap: 4px;
      margin-top: 2px;
    }
  }

  .fan {
    min-height: 42px;
  }

  .offer {
    padding-left: 8px;
    font-size: 11px;

    button {
      font-size: 13px;
    }
  }
}

/* With many columns and no room, each row's name goes above its figures. */
@container table (width < 440px) {
  table:has(th:nth-child(5)) {
    font-size: 11px;

    tr {
      display: flex;
      flex-wrap: wrap;
    }

    :is(th, td) {
      flex: 1 1 0;
      padding-left: 4px;
      font-size: inherit;

      &:is(th) {
        font-size: 10px;
      }

      &:first-child {
        flex-basis: 100%;
        padding-left: 0;
        border: 0;
        font-weight: 700;
      }
    }
  }
}
`;var Le=`/* The table's other shapes: large, narrow and full screen. */

/* A bar in place of the column leaves the whole width to the cards. */
@container table (width >= 680px) {
  .table[data-size="large"] {
    --apart: 0 18px 0 0;
    grid-template:
      "scoreboard controls" auto
      "coach coach" auto
      "stage stage" minmax(0, 1fr) / minmax(0, 1fr) auto;
    height: clamp(520px, min(var(--window) - 120px, 84cqw), 1100px);

    .scoreboard,
    .controls {
      display: flex;
      flex-wrap: nowrap;
      align-items: center;
      padding: 5px 8px;
    }

    .title {
      display: grid;
      gap: 0;
      margin: 0 14px 0 6px;
      font-size: 15px;
      line-height: 1.2;
    }

    .gauges {
      display: flex;
      min-width: 0;
      margin: 0;
    }

    .gauge {
      display: block;
      padding: 1px 10px 3px;
    }

    dd {
      font-size: 20px;
      line-height: 1.15;
    }

    [data-gauge^="rival"] {
      max-width: 110px;
      margin: 0;
    }

    .controls button {
      flex: none;
      min-width: 36px;
    }

    .veil:not(.wide) {
      grid-area: coach / coach / stage / stage;
    }
  }
}

@container table (680px <= width < 960px) {
  .table[data-size="large"] .title {
    display: none;
  }
}

@container table (width < 680px) {
  .table {
    --apart: 0 18px 0 0;
    grid-template:
      "scoreboard" auto
      "coach" auto
      "stage" minmax(0, 1fr)
      "controls" auto / minmax(0, 1fr);
    height: calc(var(--size) * clamp(500px, min(var(--window) - 150px, 100cqw + 330px), 760px));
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
    flex-wrap: wrap;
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

  /* Room for six figures from the start, so that the cards stay put as a score grows. */
  [data-gauge="score"],
  [data-gauge="opponent"] {
    flex-basis: 92px;
  }

  /* A room has a line of its own from the start. */
  .gauges:has([data-gauge="rank"])::before {
    content: "";
    flex-basis: 100%;
    order: 1;
    margin-top: -4px;
  }

  .gauge:is([data-gauge="rank"], [data-gauge^="rival"]) {
    display: flex;
    flex: 3 1 0;
    order: 2;
    margin: 0;
    padding-block: 0;

    dd {
      font-size: 13px;
    }
  }

  .gauge[data-gauge="rank"] {
    flex: 0 1 auto;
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

    button:not(.icon) {
      flex-shrink: 0;
    }
  }
}

/* A phone inside JupyterLab's side bars. */
@container table (width < 350px) {
  .table {
    --apart: 0;
  }

  dt {
    font-size: 11px;
  }

  .gauge {
    padding: 2px 5px;

    dd {
      font-size: 15px;
    }
  }

  [data-gauge="score"],
  [data-gauge="opponent"] {
    flex-basis: 80px;
  }

  /* Words on one line, and icons on the next. */
  .controls {
    flex-wrap: wrap;

    &::before {
      content: "";
      flex-basis: 100%;
      height: 8px;
    }

    button,
    .icon {
      min-height: 36px;
    }

    button:not(.icon) {
      order: -1;
    }
  }
}

:host(:fullscreen) .table[data-size] {
  height: 100%;
  border-radius: 0;
}
`;var Pe=`/* The frame of the table, its colours, the scoreboard and the buttons. */

:host {
  display: block;
  container: table / inline-size;
  /* What it asks for in a row of widgets. */
  contain-intrinsic-inline-size: 1000px;
  min-width: 200px;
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
  --window: 100svh;
  position: relative;
  isolation: isolate;
  display: grid;
  grid-template: "coach scoreboard" auto "stage scoreboard" minmax(0, 1fr) "stage controls" auto / minmax(
      0,
      1fr
    ) 176px;
  /* From the window and the cell alone, so that play never changes it. */
  height: calc(var(--size) * clamp(440px, min(var(--window) - 200px, 68cqw), 860px));
  min-height: 400px;
  overflow: clip;
  border-radius: 14px;
  color: #fff;
  font:
    14px / 1.4 Inter,
    system-ui,
    sans-serif;
  text-align: left;
  scrollbar-color: auto; /* the table's theme, not the page's */
  -webkit-user-select: none;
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
  gap: 6px;
  font-size: 17px;

  strong {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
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
    font-size: min(28px, 200px / var(--letters, 1));
    line-height: 1.15;
    transform-origin: left;
  }
}

[data-gauge="score"] dd {
  color: var(--gold);
}

[data-gauge="opponent"] {
  flex-wrap: wrap;
  row-gap: 0;
}

[data-gauge="opponent"] dd {
  color: #9fdcff;
}

/* A room's rank and nearest rivals are one small list. */
[data-gauge="rank"],
[data-gauge^="rival"] {
  padding-block: 1px;

  dd {
    font-size: 14px;
  }
}

[data-gauge^="rival"] {
  margin-top: -4px;

  dd {
    color: #9fdcff;
  }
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
  padding-top: 4px;

  button {
    flex: 1 0 100%;
  }

  .icon {
    flex: 1 0 30%;
    padding: 0;
  }

  /* Many share fewer lines, or a low window would lose the score. */
  &:where(:has(> :nth-child(8)), .table:has([data-gauge="rank"]) > *) .icon {
    flex-basis: 33px;
  }

  /* Done is kept from a finger that is meant for Pause. */
  button:not(.icon):has(+ .icon) {
    margin: var(--apart, 0 0 12px);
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

@media (prefers-reduced-motion: reduce) {
  .table :is(*, #none) {
    animation: none;
    transition: none;
  }
}
`;function p(o,e={},...t){return Te(document.createElement(o),e,t)}function v(o,e={},...t){return Te(document.createElementNS("http://www.w3.org/2000/svg",o),e,t)}function Te(o,e,t){for(let[i,r]of Object.entries(e))m(o,i,r);return o.append(...t),o}function E(o,e="0 0 100 140"){return v("svg",{viewBox:e,"aria-hidden":"true"},v("use",{href:`#${o}`}))}function m(o,e,t){t===void 0?o.removeAttribute(e):o.getAttribute(e)!==t&&o.setAttribute(e,t)}function k(o,e){o.textContent!==e&&(o.textContent=e)}function S(o,e,t,i){for(let r of e)o.addEventListener(r,i,t)}var L=o=>o.composedPath().find(e=>e instanceof Element)??document.documentElement,P=()=>matchMedia("(prefers-reduced-motion: reduce)").matches,y=class{constructor(e){this.signal=e;e.addEventListener("abort",()=>this.cancel())}signal;timer=0;set(e,t){this.cancel(),this.signal.aborted||(this.timer=setTimeout(t,e))}cancel(){clearTimeout(this.timer)}};var[ce,fe,at]=[100,140,8],I={down:4,up:28},dt=24,lt=1.2,pt=1.18,ct=.84;function Ae(o,[e,t],i){let r=o.piles.filter(g=>g.fan==="down"),n=Math.max(0,...r.map(g=>g.at[1]+he(g,I))),a=i&&r.length?ct:1,s=([g,x])=>Math.min(e/g,t/Math.max(x*a,n)),d=o.narrow_size,l=d&&s(d)>lt*s(o.size)?d:o.size,c=s(l),u=r.length?Math.min(pt,e/c/l[0]):1,b=r.length?0:(t-l[1]*c)/2,f=g=>{let[x,C]=l===d&&g.narrow_at||g.at,T=(x+ce/2-l[0]/2)*u-ce/2;return{x:Math.round(e/2+T*c),y:Math.round(b+C*c),width:ce*c,height:fe*c}},h=g=>{let x=f(g);return g.fan==="down"?{...x,height:t-x.y}:x},w=o.piles.flatMap(g=>ft(g,h(g),c));return{scale:c,place:f,spots:w,zone:h}}function he(o,e){return o.cards.slice(0,-1).reduce((i,r)=>i+(r.face?e.up:e.down),fe+at)}function ht(o,e,t){let i={...FROM_PYTHON.steps,up:Math.max(FROM_PYTHON.steps.up,dt/t)},[r,n]=[he(o,I),he(o,i)],a=n>e?Math.max(0,(e-r)/(n-r)):1,s=d=>I[d]+a*(i[d]-I[d]);return{down:s("down"),up:s("up")}}function ft(o,e,t){let i={...e,height:fe*t};if(!o.cards.length)return o.slot===void 0?[]:[{...i,pile:o,index:-1,isBuried:!1}];let r=ht(o,e.height/t,t),n=o.fan==="down"?0:o.cards.length-(o.spread??1),{x:a,y:s}=i;return o.cards.map((d,l)=>{let c=l<n,u={...i,x:Math.round(a),y:Math.round(s),pile:o,card:d,index:l,isBuried:c};return o.fan==="down"?s+=(d.face?r.up:r.down)*t:c||(a+=FROM_PYTHON.steps.sideways*t),u})}function Ce(o,[e,t]){return o.spots.findLast(i=>e>=i.x&&e<=i.x+i.width&&t>=i.y&&t<=i.y+i.height)}function M(o,e){return o.spots.findLast(t=>t.pile.id===e)}function ue(o,e){let t=Math.min(o.x+o.width,e.x+e.width)-Math.max(o.x,e.x),i=Math.min(o.y+o.height,e.y+e.height)-Math.max(o.y,e.y);return Math.max(0,t)*Math.max(0,i)}var A=({x:o,y:e})=>`translate(${o}px, ${e}px)`;var $=({card:o,pile:e})=>o?`card-${o.id}`:`pile-${e.id}`;function H({card:o,pile:e,index:t},i){let r=[e.name,e.spent?"":e.label,e.caption].filter(Boolean).join(", ");if(!o)return i.say("browser.empty",{pile:r});if(e.counted)return i.say("browser.holds",{pile:r,count:e.cards.length});let n=i.say("browser.card_in",{card:i.cardName(o.face),pile:r});return(e.dim||o.down)&&(n=i.say("browser.covered",{card:n})),o.face&&t>0&&!e.cards[t-1]?.face?i.say("browser.over_hidden",{card:n,count:t}):n}var ut=420,me=220,_e=16,Oe=100,R=class{constructor(e,t){this.words=e;this.landing=new y(t)}words;node=p("div",{class:"cards"});sprites=new Map;spots=[];held=new Set;dealing=[];lifts=Oe;landing;deal(e,t){if(this.sprites.clear(),this.node.replaceChildren(),this.draw(e,new Set),!t||P())return;let i=e.filter(r=>r.card&&!r.pile.draws);i.sort((r,n)=>r.y-n.y||r.x-n.x),this.dealing=i.flatMap((r,n)=>{let a=[{transform:A(t),opacity:0},{opacity:1,offset:.1}],s={duration:300,delay:n*_e,easing:"ease-out"};return this.spriteOf(r.card)?.node.animate(a,{...s,fill:"backwards"})??[]})}finishDealing(){for(let e of this.dealing.splice(0))e.cancel()}draw(e,t){this.spots=e;let i=e.filter(({card:a,pile:s})=>{let d=this.spriteOf(a);return a?.face&&d&&d.pile!==s.id&&!s.fan}),r=i.length>4?i.sort((a,s)=>a.index-s.index):[],n=new Map(this.sprites);for(let a of e){if(!a.card)continue;let{id:s,face:d}=a.card,l=this.sprites.get(s)??this.create(a.card,a);n.delete(s),l.pile!==a.pile.id&&this.raise(l),l.pile=a.pile.id,l.face!==d&&this.flip(l,d,!a.isBuried);let{node:c}=l,u=JSON.stringify([a.x,a.y,a.isBuried,H(a,this.words),d,t.has(s)]);u!==l.look&&(l.look=u,c.style.transitionDelay=`${Math.max(0,r.indexOf(a))*_e}ms`,this.held.has(s)||(c.style.transform=A(a)),c.classList.toggle("buried",a.isBuried),c.classList.toggle("dim",!!(a.pile.dim||a.card.down)),c.classList.toggle("lifted",t.has(s)),c.classList.toggle("touchable",!!(a.pile.draws||d&&a.pile.grab)),m(c,"data-pile",a.pile.id),m(c,"aria-label",H(a,this.words)),m(c,"aria-hidden",a.isBuried?"true":void 0))}for(let[a,s]of n)this.remove(a,s);this.stack()}carry(e,t,i){for(let r of e){let n=this.spriteOf(r.card);!n||!r.card||(this.held.has(r.card.id)||(this.held.add(r.card.id),n.node.classList.add("held"),this.raise(n),this.stack()),n.node.style.transform=A({x:r.x+t,y:r.y+i}))}}letGo(){for(let e of this.held){let t=this.sprites.get(e);t&&(t.node.classList.remove("held"),t.look=void 0,this.raise(t))}this.held.clear()}shake(e){let t=[...this.sprites.values()].find(i=>i.face===e);P()||t?.body.animate({translate:["0","-7%","6%","-4%","2%","0"]},320)}spriteOf(e){return e&&this.sprites.get(e.id)}create(e,t){let i=p("div",{class:"body"}),r=p("div",{class:"card",role:"img",id:$(t)},i),n={node:r,body:i,face:e.face,pile:t.pile.id,lift:0};return r.style.transform=A(t),this.paint(n),this.sprites.set(e.id,n),this.node.append(r),n}paint({node:e,body:t,face:i}){m(e,"data-face",i),t.style.color=i?`var(--ink-${i[1]})`:"",t.replaceChildren(E(i?`face-${i}`:"back"))}flip(e,t,i){if(e.face=t,this.paint(e),!i||P())return;if(!t){e.body.animate({transform:["scaleX(0)","none"]},me/2);return}let r=p("div",{class:"turning"},E("back"));e.body.append(r),e.body.animate({transform:["none","scale(0, 1.06)","none"]},me),r.animate({opacity:[1,1]},me/2).onfinish=()=>r.remove()}remove(e,{node:t,face:i}){if(this.sprites.delete(e),this.held.delete(e),P()||i&&!this.spots.some(r=>r.card?.face)){t.remove();return}for(let r of["id","data-face","data-pile"])t.removeAttribute(r);t.setAttribute("aria-hidden","true"),t.style.zIndex="0",t.animate({opacity:[1,1,0]},360).onfinish=()=>t.remove()}raise(e){e.lift=++this.lifts,this.landing.set(ut,()=>{for(let t of this.sprites.values())t.lift=0;this.lifts=Oe,this.stack()})}stack(){let e=0;this.spots.forEach((t,i)=>{let r=this.spriteOf(t.card);if(!r||!t.card)return;let n=this.held.has(t.card.id)?5e3+i:r.lift||i+1;e=t.index>0?Math.max(n,e+1):n,r.node.style.zIndex=String(e)})}};var F=class{constructor(e){this.words=e}words;node=p("div",{class:"piles"});parts=new Map;stale=new Set;draw(e,t){this.stale=new Set(this.parts.keys()),e.stars.forEach((i,r)=>{let n=this.part(`star-${r}`,"star",t.place(i));n.firstChild||n.append(E("star","-55 -55 110 110")),n.classList.toggle("lit",i.lit)});for(let i of e.piles)this.drawPile(i,t);for(let i of this.stale)this.parts.get(i)?.remove(),this.parts.delete(i)}drawPile(e,t){let i=t.place(e),r=M(t,e.id);if(e.slot!==void 0){let s=this.part(`pile-${e.id}`,"slot",i);s.dataset.sign!==e.slot&&(s.dataset.sign=e.slot,s.replaceChildren(...e.slot?[E(`sign-${e.slot}`)]:[]));let d=r&&!r.card;s.classList.toggle("touchable",!!e.draws),m(s,"role","img"),m(s,"aria-label",d?H(r,this.words):void 0),m(s,"aria-hidden",d?void 0:"true")}let n=r&&!e.dim,a={label:e.label,caption:e.caption,count:e.counted&&e.cards.length?String(e.cards.length):"",key:n?e.key?.toUpperCase():""};for(let[s,d]of Object.entries(a)){if(!d)continue;let l=this.part(`${s}-${e.id}`,s,s==="key"&&r?r:i);k(l.firstElementChild??l.appendChild(p("span")),d),l.classList.toggle("spent",!!e.spent)}}part(e,t,i){let r=this.parts.get(e);return r||(r=this.node.appendChild(p("div",{id:e,class:t,"aria-hidden":"true"})),this.parts.set(e,r)),this.stale.delete(e),r.style.transform=A(i),r}};var G=class{constructor(e,t,i){this.words=e;this.drawn=t;this.cards=new R(e,i),this.piles=new F(e),this.node=p("div",{class:"board",tabindex:"0",role:"application"},this.piles.node,this.cards.node),e.name(this.node,"browser.cards");let r=new ResizeObserver(()=>this.resize());r.observe(this.node),i.addEventListener("abort",()=>r.disconnect())}words;drawn;cards;node;isLarge=!1;layout;prediction;piles;rings=new Map;room=[0,0];deal=0;dealOnShow=-1;show(e,t){this.prediction=e,this.deal=t,this.draw()}draw(){if(!this.prediction||!this.room[0]||!this.room[1])return;let{board:e,lifted:t}=this.prediction,i=Ae(e,this.room,this.isLarge);if(i.scale!==this.layout?.scale&&this.node.style.setProperty("--u",`${i.scale}px`),this.layout=i,this.piles.draw(e,i),this.deal===this.dealOnShow)this.cards.draw(i.spots,t);else{let r=e.piles.find(n=>n.draws);this.cards.deal(i.spots,r&&i.place(r)),this.dealOnShow=this.deal}this.drawn()}ring(e,t){let i=this.rings.get(e);i||(i=this.node.appendChild(p("div",{"aria-hidden":"true"})),this.rings.set(e,i));let r=t.filter(n=>n!==void 0);for(;i.children.length>r.length;)i.lastChild?.remove();r.forEach((n,a)=>{let s=i.children[a]??i.appendChild(p("div",{class:`ring ${e}`}));s.dataset.ringed=n.pile.id,s.style.transform=A(n),s.style.height=`${this.ringHeight(e,n)}px`})}ringHeight(e,t){let i=t.pile.fan==="down"?this.runFrom(t):[];return e==="marked"&&i[1]?i[1].y-t.y:t.height+(e==="picked"?(i.at(-1)??t).y-t.y:0)}runFrom(e){return(this.layout?.spots??[]).filter(i=>i.pile.id===e.pile.id&&i.index>=e.index)}find(e){return this.layout?.spots.find(t=>t.card&&t.card.id===e)}spotUnder(e){return this.layout&&Ce(this.layout,this.pointOf(e))}pointOf(e){let t=this.node.getBoundingClientRect(),i=this.node.offsetWidth/t.width;return[(e.clientX-t.left)*i,(e.clientY-t.top)*i]}resize(){this.room=[this.node.clientWidth,this.node.clientHeight],this.node.classList.add("resizing"),this.draw(),this.node.offsetWidth,this.node.classList.remove("resizing")}};var W=class{constructor(e){this.view=e}view;node=v("svg",{class:"arrows","aria-hidden":"true"});draw(){let{layout:e,prediction:t}=this.view;if(!e||!t)return;let i=t.isAhead?void 0:t.board.marks,r=s=>e.spots.find(d=>d.card?.face===s)??M(e,s);this.view.ring("marked",(i?.rings??[]).map(r));let n=!!i&&[i.arrows,i.added,i.removed].flat().length>2,a=[];for(let s of["arrows","removed","added"]){let d=i?.[s]??[],l=d.filter(([c,u])=>c===u).map(([c])=>r(c));s!=="arrows"&&this.view.ring(s,l);for(let[c,u]of d.map(b=>b.map(r)))c&&u&&c!==u&&a.push(v("g",{"data-tone":s},...mt(c,u,n)))}(a.length||this.node.firstChild)&&this.node.replaceChildren(...a)}};function mt(o,e,t){let i=({x:g,y:x,width:C,height:T,pile:O,index:N})=>{let tt=N<O.cards.length-1;return[g+C*.7,x+T*(tt?.12:.45)]},[[r,n],[a,s]]=[i(o),i(e)],d=Math.abs(s-n)<o.height*.9,l=t&&d?Math.abs(a-r)*.55:0,[c,u]=[(r+a)/2,(n+s)/2+l],[b,f]=[o.width*.2,Math.atan2(s-u,a-c)*180/Math.PI],h={d:`M${r} ${n}Q${c} ${u} ${a} ${s}`},w={d:`M${-b} ${-b*.7}L0 0l${-b} ${b*.7}`,transform:`translate(${a} ${s})rotate(${f})`};return[v("path",{...h,class:"edge"}),v("path",{...w,class:"head head-edge"}),v("path",h),v("path",{...w,class:"head"})]}function Be(o,e){let t=o.piles.map(s=>({...s,cards:[...s.cards]})),i=s=>t.find(d=>d.id===s),r=new Set,n=new Set,a=(s,d,l)=>{d.cards.push(...l),r.add(s.id).add(d.id)};for(let s of e)if(s.kind==="lift")n.add(s.card);else if(s.kind==="hide")for(let d of t)d.cards=d.cards.map(ze);else if(s.kind==="move"){let d=t.find(c=>He(c,s.card)>=0),l=i(s.to);d&&l&&a(d,l,d.cards.splice(He(d,s.card)))}else if(o.draw){let[d,l]=[i(o.draw.source),i(o.draw.to)];d&&l&&a(d,l,d.cards.splice(-o.draw.cards).reverse().map(ze))}return{board:{...o,piles:t},touched:r,lifted:n,isAhead:e.length>0}}var He=(o,e)=>o.cards.findIndex(t=>t.id===e),ze=({id:o})=>({id:o});var D=class{constructor(e,t,i){this.tick=e;this.timeUp=t;this.alarm=new y(i)}tick;timeUp;clock;deadline=0;stoppedAt;hasRung=!1;alarm;get msLeft(){return this.clock?.running?Math.max(0,Math.round(this.deadline-(this.stoppedAt??performance.now()))):this.clock?.ms_left}get isRunning(){return!!this.clock?.running&&this.stoppedAt===void 0}set(e,t,i){let r=performance.now();if(e&&e!==this.clock){let n=r+e.ms_left,a=this.hasRung&&i&&e.ms_left>0,s=e.run!==this.clock?.run||a;this.deadline=s?n:Math.min(this.deadline,n),s&&(this.hasRung=!1)}this.clock=e,this.stoppedAt=t?this.stoppedAt??r:void 0,this.wind()}wind(){if(this.alarm.cancel(),!this.isRunning||this.hasRung)return;let e=this.msLeft??0;this.alarm.set(e&&(e%1e3||1e3)+1,()=>{this.hasRung=this.msLeft===0,this.hasRung&&this.timeUp(),this.tick(),this.wind()})}};function Ne(o){let e=Math.ceil(o/1e3);return`${Math.floor(e/60)}:${String(e%60).padStart(2,"0")}`}var U=1e4,K=class{constructor(e){this.words=e}words;title=p("strong");mode=p("span",{class:"mode"});gauges=p("dl",{class:"gauges"});node=p("div",{class:"scoreboard"},p("div",{class:"title"},this.title,this.mode),this.gauges);shape="";draw(e,t,i=0){k(this.title,e.title),k(this.mode,e.mode);let r={id:"time",label:this.words.say("table.time"),value:Ne(i),falls_at:[]},n={id:"score",label:this.words.say("table.score"),value:e.score,falls_at:[]},a=[...t?[r]:[],...e.gauges,n,...e.rivals],s=JSON.stringify(a.map(({id:l,label:c})=>[l,c])),d=s!==this.shape;this.shape=s,d&&this.gauges.replaceChildren(...a.map(gt)),a.forEach((l,c)=>{let u=this.gauges.children[c]?.lastElementChild,b=bt(l,i,this.words);!u||u.textContent===b||(u.textContent=b,u.parentElement?.style.setProperty("--letters",String(b.length)),!d&&l!==r&&!P()&&u.animate({scale:[1.18,1]},{duration:260,easing:"ease-out"}))}),this.gauges.style.setProperty("--left",String(t?i/t.limit_ms:1))}};function gt({id:o,label:e}){return p("div",{class:"gauge","data-gauge":o},p("dt",{},e),p("dd"))}function bt({value:o,falls_at:e},t,i){return typeof o=="string"?o:i.figure(o-e.filter(r=>t<=r).length)}function Ie(o,e){return o.gauges.some(({falls_at:t})=>e>0&&e<=(t.at(-1)??0))}var $e=["#ffd977","#ff6b81","#7fd6ff","#ffffff","#9dffb8"];function Re(o,e,t,i){if(P())return;let r=(e>0?"+":"")+i.figure(e),n=p("div",{class:`rising ${e<0?"lost":""}`,"aria-hidden":"true"},r);n.style.left=`${t.x+t.width/2}px`,n.style.top=`${t.y+t.height*.8}px`;let a=[{opacity:0,transform:"translate(-50%, 0) scale(.6)"},{opacity:1,transform:"translate(-50%, -60%) scale(1.1)",offset:.2},{opacity:1,offset:.75},{opacity:0,transform:"translate(-50%, -190%)"}];o.appendChild(n).animate(a,1e3).onfinish=()=>n.remove()}function Fe(o){if(P())return;let{clientWidth:e,clientHeight:t}=o;for(let i=0;i<56;i++){let r=p("div",{class:"confetti"},E(`suit-${"CDHS"[i%4]}`,"-12 -12 24 24"));r.style.color=$e[i%$e.length]??"";let[n,a,s]=[Math.random()*e,Math.random()*.6,Math.random()*900-450],d=i%2?0:e,l=(b,f,h)=>`translate(${d+(n-d)*b}px, ${f*t}px) rotate(${s*h}deg)`,c=[{transform:l(0,1.05,0),easing:"cubic-bezier(.1, .7, .4, 1)"},{transform:l(.8,a,.4),offset:.35,easing:"cubic-bezier(.5, 0, .9, .6)"},{transform:l(1.1,1.05,1)}],u={duration:2200+Math.random()*900,delay:i*14,fill:"both"};o.appendChild(r).animate(c,u).onfinish=()=>r.remove()}}var wt={card:[[190,0,.06]],points:[[660,0,.09],[880,.07,.14]],refusal:[[180,0,.1],[140,.09,.16]],tick:[[1100,0,.04]],win:[523,659,784,1047].map((o,e)=>[o,e*.11,.4])},V=class{isOn=!1;context;constructor(e){e.addEventListener("abort",()=>this.context?.close())}play(e){if(!this.isOn)return;this.context??=new AudioContext;let{context:t}=this;t.resume();for(let[i,r,n]of wt[e]){let a=t.currentTime+r,s=new OscillatorNode(t,{type:"triangle",frequency:i}),d=new GainNode(t,{gain:.16});d.gain.setValueAtTime(.16,a).exponentialRampToValueAtTime(.001,a+n),s.connect(d).connect(t.destination),s.start(a),s.stop(a+n)}}};var vt=6,j=class{constructor(e){this.words=e}words;node=p("div",{class:"speech",role:"log","aria-live":"polite"});say(...e){let t=e.filter(Boolean).join(". ");if(t)for(this.node.append(p("div",{},this.words.spellOutCards(t)));this.node.children.length>vt;)this.node.firstChild?.remove()}forget(){this.node.replaceChildren()}},z=class{node=p("div",{class:"toast",hidden:""});alarm;constructor(e){this.alarm=new y(e)}show(e,t=""){k(this.node,e),this.node.dataset.tone=t,this.node.hidden=!e,t==="bad"?this.alarm.set(3e3+50*e.length,()=>this.show("")):this.alarm.cancel()}};var xt=[60,30,10,5],q=class{constructor(e,t,i){this.view=e;this.table=t;this.speech=new j(e.words),this.sound=new V(i),this.toast=new z(i),this.banner=new z(i),this.banner.node.classList.add("banner")}view;table;speech;toast;banner;sound;last;health="well";seconds=0;tell(e,t="bad"){this.toast.show(e,t),t!=="award"&&this.speech.say(e),e&&t==="bad"&&this.sound.play("refusal")}scene(e){let t=this.last;this.last=e,this.sound.isOn=e.settings.sound,!(!t||t===e)&&(e.board&&!ge(e.board).length&&this.speech.forget(),e.deal===t.deal&&e.news?.n!==t.news?.n&&this.news(e,t),e.notice?.n!==t.notice?.n&&(this.tell(e.notice?.text??"",e.notice?.tone),e.notice?.card&&e.notice.tone==="bad"&&this.view.cards.shake(e.notice.card)),e.coach&&e.coach.text!==t.coach?.text&&!e.coach.slider&&this.speech.say(e.coach.text),e.panel&&e.panel.id!==t.panel?.id&&(this.speech.say(e.panel.title),e.panel.kind==="won"&&!t.panel&&(Fe(this.table),this.sound.play("win"))))}link(e){if(e===this.health)return;this.health=e;let t=e==="well"?"":this.view.words.say(`browser.${e}`);this.banner.show(t,e),this.speech.say(t)}time(e){let t=Math.ceil(e/1e3);xt.some(i=>t<=i&&i<this.seconds)&&t&&this.speech.say(this.view.words.say("browser.seconds_left",{seconds:t})),t&&t<this.seconds&&e<=U&&this.sound.play("tick"),this.seconds=t}news({news:e,board:t},i){if(!e||!t||!i.board)return;let r=new Set(ge(i.board)),n=e.said?ge(t).filter(d=>!r.has(d)):[];this.speech.say(e.said,...n.map(d=>this.view.words.say("browser.turned_up",{card:this.view.words.cardName(d)})),...e.awards.map(([d,l])=>this.view.words.say("browser.points",{points:d,reason:l})),e.awards.length?this.view.words.say("browser.score_is",{score:this.view.words.figure(t.score)}):"");let a=e.awards.reduce((d,[l])=>d+l,0),s=e.pile&&this.view.layout&&M(this.view.layout,e.pile);a>0&&this.sound.play("points"),a&&s&&Re(this.view.node,a,s,this.view.words)}},ge=o=>o.piles.flatMap(e=>e.cards.flatMap(t=>t.face??[]));var X=class{constructor(e,t){this.view=e;this.player=t}view;player;get isFree(){return this.player.canMove()}canGrab({card:e,pile:t,index:i}){return!e?.face||e.down||!t.grab||this.view.prediction?.lifted.has(e.id)||t.dim&&!this.isAhead?!1:t.grab==="run"||i===t.cards.length-1}click({card:e,pile:t}){let i=this.view.prediction;if(!(!this.isFree||!i))if(t.draws)this.player.move("draw",i.board.draw||this.isAhead?{kind:"draw"}:void 0);else{if(!e||i.lifted.has(e.id))return;!e.face||e.down?this.isAhead||this.player.tell(this.view.words.say("browser.is_face_down")):e.click&&!i.touched.has(e.click)?this.player.move(e.face,{kind:"move",card:e.id,to:e.click}):this.player.move(e.face,this.isAhead?{kind:"lift",card:e.id}:void 0)}}drop(e,t){let{card:i}=e;if(!this.isFree||!i?.face||t.target===void 0)return;let n=this.legalTwin(e,t)??(this.isAhead?t:void 0);this.player.move(`${i.face}>${t.target}`,n&&{kind:"move",card:i.id,to:n.id})}pileUnder(e,t){let i=this.view.layout;if(!i)return;let r=t.width*t.height,n=l=>ue(t,i.zone(l))/r;if(ue(t,e)/r>.6)return;let a=this.piles.filter(l=>l.target!==void 0&&l.id!==e.pile.id&&n(l)>0).sort((l,c)=>n(c)-n(l)),[s]=a,d=s&&n(s)>.3?s:void 0;return this.isAhead&&s&&n(s)>.5?s:a.find(l=>this.legalTwin(e,l))??d}lightTargets(e,t){let i=this.view.layout;if(!i)return;let r=e&&t&&this.legalTwin(e,t),n=(e?.card?.to??[]).map(a=>M(i,a));this.view.ring("target",n),this.view.ring("chosen",r?[M(i,r.id)]:[])}legalTwin({card:e},t){return this.piles.find(i=>i.target===t.target&&e?.to?.includes(i.id))}mayFit(e,t){let i=this.view.prediction?.touched;return!!(this.legalTwin(e,t)||i?.has(t.id)||i?.has(e.pile.id))}get piles(){return this.view.prediction?.board.piles??[]}get isAhead(){return!!this.view.prediction?.isAhead}};var J=class{constructor(e,t){this.hand=e;this.held=t}hand;held;picksUp=!1;toggled;click(e){let{hand:t,held:i}=this,r=i.spot;this.toggled=void 0,e?r&&e.card?.id===r.card?.id?(this.toggled=e.card?.id,i.putBack()):r&&this.picksUp&&this.isAimedAt(r,e)?(i.release(),t.drop(r,e.pile)):this.picksUp&&t.canGrab(e)?(this.toggled=e.card?.id,i.pickUp(e)):(i.release(),t.click(e)):i.putBack()}clickAgain(e){!this.picksUp||!e.card||e.card.id!==this.toggled||(this.held.release(),this.hand.click(e))}isAimedAt(e,t){return t.pile.target===void 0||t.pile.id===e.pile.id?!1:this.hand.mayFit(e,t.pile)||!this.hand.canGrab(t)}};var Ge=500,yt={mouse:8,finger:20},Y=class{isEcho=!1;repeater;add(e,t){this.isEcho=e&&(this.repeater?t!==this.repeater:!this.isEcho),this.isEcho||(this.repeater=t)}},Z=class{constructor(e,t,i){this.host=e;this.repeaterAt=t;let r={signal:i,capture:!0};S(window,["pointerdown"],r,n=>this.press(n)),S(window,["pointercancel"],r,()=>this.forget()),S(window,["pointerup"],r,n=>{n.pointerId===this.down?.pointerId&&(this.up=n)}),S(window,["mousedown","click","dblclick"],r,n=>{let a=this.hasChanged||L(n).closest("button, a");this.isEcho&&n.detail&&a&&(n.preventDefault(),n.stopImmediatePropagation())})}host;repeaterAt;run=new Y;down;up;pressed;hasChanged=!1;get isEcho(){return this.run.isEcho}forget(){this.down=this.up=void 0}press(e){let t=e.button===0&&this.follows(e),i=e.composedPath().includes(this.host);this.run.add(t,i?this.repeaterAt(e):void 0),this.hasChanged=L(e)!==this.pressed,this.pressed=L(e),this.forget(),i&&e.button===0&&(this.down=e)}follows({screenX:e,screenY:t,timeStamp:i,pointerType:r}){let{down:n,up:a}=this;if(!n||!a||i-a.timeStamp>Ge)return!1;let s=yt[r==="mouse"?"mouse":"finger"];return[n,a].some(d=>Math.hypot(d.screenX-e,d.screenY-t)<=s)}},Q=class{run=new Y;last={key:"",timeStamp:0};isEcho({key:e,timeStamp:t,repeat:i},r){let n=e===this.last.key&&t-this.last.timeStamp<=Ge;return this.last={key:e,timeStamp:t},i&&!r?!0:(this.run.add(i||n&&(e==="Enter"||e===" "),r),this.run.isEcho)}};var We={ms:220,cardWidths:.25};function De(o,e){let{view:t,hand:i,held:r,clicks:n,doubles:a}=o,{node:s,cards:d}=t,l,c=(f,h)=>s.addEventListener(f,h,{signal:e,passive:!1}),u=({spot:f,from:h},w)=>{let[g,x]=t.pointOf(w),[C,T]=[g-h[0],x-h[1]],O={...f,x:f.x+C,y:f.y+T};return{now:t.find(f.card?.id),carried:O,distance:Math.hypot(C,T)}},b=()=>{l=void 0,d.letGo(),i.lightTargets(r.spot)};c("pointerdown",f=>{if(f.button!==0||l||(s.focus({preventScroll:!0}),!i.isFree))return;let h=t.spotUnder(f);if(h&&d.finishDealing(),!h||h.pile.draws){a.isEcho||n.click(h);return}let w=t.pointOf(f);l={pointer:f.pointerId,spot:h,from:w,since:f.timeStamp,isDragging:!1},s.setPointerCapture(f.pointerId),i.canGrab(h)&&!r.spot&&!a.isEcho&&(d.carry(t.runFrom(h),0,0),i.lightTargets(h))}),c("mousedown",f=>{f.preventDefault(),s.focus({preventScroll:!0})}),c("touchstart",f=>{l&&i.canGrab(l.spot)&&f.cancelable&&f.preventDefault()}),c("pointermove",f=>{if(l?.pointer!==f.pointerId)return;let{now:h,carried:w,distance:g}=u(l,f);l.isDragging||=g>5,!(!h||!i.canGrab(h)||!i.isFree||r.spot&&!l.isDragging)&&(d.carry(t.runFrom(h),w.x-h.x,w.y-h.y),i.lightTargets(h,i.pileUnder(h,w)))}),c("pointerup",f=>{if(l?.pointer!==f.pointerId)return;let{now:h,carried:w,distance:g}=u(l,f),x=f.timeStamp-l.since<We.ms&&g<We.cardWidths*w.width,C=!l.isDragging||x,{spot:T}=l,O=t.prediction;if(b(),C)a.isEcho?h&&n.clickAgain(h):(h||!T.card)&&n.click(h??T);else{a.forget(),r.release();let N=h&&i.canGrab(h)&&i.pileUnder(h,w);N&&i.drop(h,N)}t.prediction===O&&t.draw()}),c("lostpointercapture",f=>{l?.pointer!==f.pointerId||f.target!==s||(b(),t.draw())})}var kt={ArrowLeft:0,ArrowRight:0,ArrowUp:-.15,ArrowDown:.15,PageUp:-.85,PageDown:.85," ":.85,Home:-1e3,End:1e3},B=o=>o.matches("textarea, input:not([type=range])");function be({key:o,code:e,ctrlKey:t,metaKey:i,altKey:r}){if(!(!(t||i)||r))return(/^[ -~]$/.test(o)?o:e.replace("Key","")).toLowerCase()}var we=o=>be(o)==="s"&&!o.shiftKey,ve=o=>kt[o];var St="data-lm-suppress-shortcuts",Et=".panel, .coach :is(p, input)",Mt=["pointerdown","mousedown","click","auxclick","dblclick","dragstart"];function Ke(o,e,t){let i=d=>d.composedPath().includes(o),r=()=>o.shadowRoot?.activeElement,n=!1,a=()=>(n&&document.activeElement===document.body&&e.focus(),!!r()),s={signal:t,capture:!0};S(window,["pointerdown","focusin"],s,d=>{n=i(d)}),S(window,["keydown","keypress","keyup"],s,d=>{a()&&(o.toggleAttribute(St,!we(d)),!we(d)&&(d.stopImmediatePropagation(),d.type==="keydown"&&e.keyDown(d,r()??o)))}),S(window,["beforeinput","paste","cut","copy"],s,d=>{a()&&(d.stopImmediatePropagation(),!i(d)&&d.type!=="copy"&&d.preventDefault())}),S(o,Mt,{signal:t},d=>{d.type==="click"&&L(d).matches("a[download]")||d.stopPropagation()}),S(o,["mousedown"],{signal:t},d=>{L(d).closest(Et)||(d.preventDefault(),e.focus())}),S(o,["contextmenu"],{signal:t},d=>{d.stopPropagation();let l=L(d),c=l.closest(".panel")&&String(getSelection());B(l)||l.matches("a, img")||c||d.preventDefault()})}var Lt={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},ee=class{constructor(e,t,i){this.view=e;this.hand=t;this.held=i}view;hand;held;cursor;keyed;press(e,t){let{cursor:i}=this,r=Lt[e];if(e==="Escape"&&this.held.spot)this.held.putBack();else if(r&&t)this.cursor=(i&&this.nearest(i,r))??i;else if((e==="Enter"||e===" ")&&t&&i)this.actOn(i,e===" ");else if(!this.pressPileKey(e.toLowerCase()))return!1;return this.view.cards.finishDealing(),this.draw(),!0}drawsFrom(e){let i=e==="Enter"||e===" "?this.cursor:this.spotFor(e.toLowerCase());return i?.pile.draws?i.pile:void 0}draw(){let{layout:e}=this.view,t=this.stops(),i=this.cursor,r=s=>i&&s.pile.id===i.pile.id&&s.index===i.index,n=i&&e&&M(e,i.pile.id),a=i?.pile.fan==="down"?t.find(r):void 0;this.cursor=a??n??(i&&this.nearest(i))??t[0],this.view.ring("cursor",[this.cursor]),m(this.view.node,"aria-activedescendant",this.cursor&&$(this.cursor))}stops(){let e=i=>i.index===i.pile.cards.length-1;return(this.view.layout?.spots??[]).filter(i=>e(i)||i.pile.fan==="down"&&i.card?.face)}nearest(e,t){let i=n=>{let[a,s]=[n.x-e.x,n.y-e.y];if(!t)return Math.hypot(a,s);let d=a*t[0]+s*t[1],l=Math.abs(a*t[1]+s*t[0]),c=t[0]&&n.pile.fan==="down"&&e.pile.fan==="down";return d>0?d+l*(c?.1:3):1/0};return this.stops().filter(n=>i(n)<1/0).sort((n,a)=>i(n)-i(a))[0]}actOn(e,t){let i=this.held.spot;i?.pile.id===e.pile.id?this.held.putBack():i&&!e.pile.draws?(this.held.release(),this.hand.drop(i,e.pile)):t&&this.hand.canGrab(e)?this.pickUp(e,!1):(this.held.release(),this.hand.click(e))}pickUp(e,t){this.keyed=t?e.card?.id:void 0,this.held.pickUp(e)}spotFor(e){let t=this.view.prediction?.lifted,i=({card:r})=>r&&t?.has(r.id);return this.stops().findLast(r=>r.pile.key===e&&!i(r))}pressPileKey(e){let t=this.spotFor(e);if(!t)return!1;this.cursor=t;let i=this.held.spot;return i&&!t.pile.draws?this.putDown(i,t):t.pile.fan&&this.hand.canGrab(t)?this.pickUp(t,!0):t.pile.target===void 0&&this.actOn(t,!1),!0}putDown(e,t){let i=this.stops().filter(n=>n.pile.id===e.pile.id),r=this.keyed===e.card?.id?i.reverse():[e];if(this.held.release(),t.pile.id===e.pile.id)this.hand.click(r.find(n=>n.card?.click)??e);else{let n=r.findLast(a=>this.hand.legalTwin(a,t.pile));this.hand.drop(n??e,t.pile)}}};var te=class{constructor(e,t,i){this.view=e;this.hand=t;this.speak=i}view;hand;speak;taken;get spot(){let{taken:e}=this,t=this.view.find(e?.card?.id);return t&&t.pile.id===e?.pile.id&&t.card?.face===e.card?.face&&this.hand.isFree&&this.hand.canGrab(t)?t:void 0}pickUp(e){this.hand.isFree&&(this.taken=e,this.speak(this.view.words.say("browser.picked_up",{card:this.view.words.cardName(e.card?.face)})),this.draw())}putBack(){this.release()&&this.speak(this.view.words.say("browser.put_back"))}release(){let{spot:e}=this;return this.taken=void 0,this.light(),e}draw(){this.spot?this.light():this.taken&&this.release()}light(){this.view.ring("picked",[this.spot]),this.hand.lightTargets(this.spot)}};var Pt={pause:"M8.5 5v14M15.5 5v14",play:"M8 5v14l11-7Z",previous:"M6 6v12M18 6v12l-8-6Z",next:"M18 6v12M6 6v12l8-6Z",undo:"M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10H9",redo:"m16 5 4 4-4 4M20 9H10a5 5 0 0 0 0 10h5",full_screen:"M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",hint:"M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6.5a6 5.5 0 0 1 12 0c0 3.5-3 4.5-3 6.5Z",hand_in:"M12 15V4M8 8l4-4 4 4M4 14v6h16v-6",menu:"M4 6h16M4 12h16M4 18h16",help:"M8.5 8.5a3.5 3.5 0 1 1 5.5 3c-1.3.9-2 1.5-2 3M12 19h0"};function _(o,e){let{id:t,label:i,icon:r,key:n,style:a=""}=o,s=r&&Pt[r],d=p("button",{type:"button",class:`${a} ${r?"icon":""}`,"data-button":t,"data-repeats":o.repeats?t:void 0,"aria-keyshortcuts":n,"aria-label":s?i:void 0,title:n?`${i} (${n.length>1?n:n.toUpperCase()})`:s&&i},s?v("svg",{viewBox:"0 0 24 24","aria-hidden":"true"},v("path",{d:s})):i);return Ue(d,o),d.onclick=()=>d.ariaDisabled!=="true"&&e(o),d}var oe=o=>o.closest("[data-repeats]")?.dataset.repeats;function Ue(o,e){m(o,"aria-disabled",e.enabled?void 0:"true")}var ie=class{constructor(e,t){this.press=e;t.name(this.node,"browser.controls")}press;node=p("div",{class:"controls",role:"group"});drawn=new Map;draw(e){let t=new Map;for(let i of e){let r=JSON.stringify({...i,enabled:void 0}),n=this.drawn.get(r)??_(i,this.press);Ue(n,i),t.set(r,n)}for(let[i,r]of this.drawn)t.has(i)||r.remove();[...t.values()].forEach((i,r)=>{let n=this.node.children[r]??null;n!==i&&this.node.insertBefore(i,n)}),this.drawn=t}};var re=class{constructor(e,t,i,r){this.board=e;this.keyboard=t;this.panel=i;this.offer=r}board;keyboard;panel;offer;doubles=new Q;keyDown(e,t){let{key:i,ctrlKey:r,metaKey:n,altKey:a,shiftKey:s}=e,d=this.doubles.isEcho(e,this.repeater(i,t)),l=r||n||a;if(e.isComposing||Tt(i,t)&&(B(t)||!l))return!1;if(i==="Enter"&&(l||s))return!0;if(l)return this.command(e);let c=this.controlFor(i),u=i.length===1||i==="Enter"||i==="Escape";if(d&&u)return!0;if(Ve(i,t))return!1;let b=this.panel.isOpen?this.panel.pressKey(i):this.keyboard.press(i,t===this.board);return!b&&c&&this.offer.press(c),b||!!c||this.scroll(i,t)}command(e){let t=be(e);if(t!=="z"&&t!=="y")return t==="a";let i=t==="z"&&!e.shiftKey?"undo":"redo",r=this.offer.controls().find(n=>n.id===i);return r&&this.offer.press(r),!0}controlFor(e){return this.offer.controls().find(t=>t.key===e.toLowerCase())}repeater(e,t){if(Ve(e,t))return oe(t);let i=this.controlFor(e);return i?.repeats?i.id:this.panel.isOpen?void 0:this.keyboard.drawsFrom(e)?.id}scroll(e,t){let i=ve(e),r=t.matches(".coach p")?t:this.panel.scroller;return i&&r?.scrollBy(0,i*r.clientHeight),i!==void 0}},Ve=(o,e)=>o==="Enter"?e.matches("button, a"):o===" "&&e.matches("button");function Tt(o,e){return o==="Escape"||B(e)&&o.startsWith("Page")?!1:e.matches("[type=range]")?o!==" "&&ve(o)!==void 0:e.matches(o==="Enter"?"select, textarea":"input, select, textarea")}var xe=o=>JSON.parse(JSON.stringify(o??{},(e,t)=>t??void 0));var je=1e3,At=16e3,Ct=4e3,ne=class{constructor(e,t,i){this.model=e;this.changed=t;this.signal=i;this.scene=xe(e.get("scene")),this.alarm=new y(i),this.kernel=e.widget_manager?.kernel??void 0;let r=()=>this.receive(),n=()=>this.checkComm(),a=()=>this.isConnected?this.send({kind:"hello"}):t();e.on("change:scene",r),e.on("comm_live_update",n),this.kernel?.connectionStatusChanged?.connect(a),addEventListener("pagehide",()=>this.setLeft(!0),{signal:i}),addEventListener("pageshow",()=>this.setLeft(!1),{signal:i}),i.addEventListener("abort",()=>{e.off("change:scene",r),e.off("comm_live_update",n),this.kernel?.connectionStatusChanged?.disconnect(a),this.send({kind:"bye"})}),n()}model;changed;signal;scene;pending=[];client=Math.random().toString(36).slice(2,12);count=0;seen=0;commIsDead=!1;hasLeft=!1;kernel;alarm;get health(){if(this.commIsDead)return"gone";let e=this.waited();return!this.isConnected||e>=this.patience?"silent":e>=je?"waiting":"well"}send(e,t){let i=++this.count;this.pending.push({n:i,intent:e,guess:t,sentAt:performance.now()});try{this.model.send({...e,n:i,client:this.client,seen:this.seen,deal:this.scene.deal})}catch{this.commIsDead=!0}this.update()}setLeft(e){this.hasLeft=e,this.send({kind:e?"bye":"hello"})}get isConnected(){return(this.kernel?.connectionStatus??"connected")==="connected"}get patience(){return this.seen||this.kernel?At:Ct}waited(){let[e]=this.pending;return e?performance.now()-e.sentAt:0}receive(){let e=xe(this.model.get("scene"));e.serial>this.scene.serial&&(this.scene=e,this.commIsDead=!1,this.seen=e.answered[this.client]??this.seen,this.pending=this.pending.filter(({n:t})=>t>this.seen),e.asleep&&!this.hasLeft&&!this.pending.length?this.send({kind:"hello"}):this.update())}update(){if(this.signal.aborted)return;let e=this.waited(),t=[je,this.patience].find(i=>i>e);this.pending.length&&t?this.alarm.set(t-e+5,()=>this.update()):this.alarm.cancel(),this.changed()}async checkComm(){if(this.scene.model)try{let e=await this.model.widget_manager?.get_model?.(this.scene.model);this.commIsDead=e?.comm_live===!1,this.update()}catch{}}};var se=class{constructor(e){this.press=e;this.slider.oninput=()=>{this.hasSlid=!0,this.sendSlide()}}press;title=p("strong");text=p("p",{tabindex:"0"});slider=p("input",{type:"range",min:"0"});steps=p("div",{class:"steps",role:"img"});node=p("div",{class:"coach",hidden:"",tabindex:"-1"},this.title,this.slider,this.steps,this.text);coach;isAnswered=!0;hasSlid=!1;draw(e,t){this.coach=e,this.isAnswered=t,this.node.hidden=!e,k(this.title,e?.title??""),k(this.text,e?.text??""),this.drawSteps(e?.steps),this.slider.hidden=!e?.slider,e?.slider&&(m(this.slider,"aria-label",e.slider.button.label),m(this.slider,"max",String(e.slider.most)),this.hasSlid?queueMicrotask(()=>this.sendSlide()):t&&(this.slider.value=String(e.slider.value)))}drawSteps(e){this.steps.hidden=!e,this.node.classList.toggle("lesson",!!e),this.node.classList.toggle("won",!!e?.won),e&&(m(this.steps,"aria-label",e.label),this.steps.replaceChildren(...e.passed.map((t,i)=>p("i",{class:`${t?"passed":""} ${i===e.at?"here":""}`}))))}sendSlide(){!this.hasSlid||!this.isAnswered||!this.coach?.slider||(this.hasSlid=!1,this.press(this.coach.slider.button,{value:this.slider.value}))}};function ke(o,e,t){switch(o.type){case"text":return p("p",{},o.text);case"warning":return p("p",{class:"warning"},o.text);case"heading":return p("h3",{},o.text);case"code":return Ot(o.text,t);case"image":return p("img",{src:o.url,alt:o.text});case"download":return p("a",{href:_t(o.text),download:o.name},o.label);case"offer":return p("div",{class:"offer"},p("span",{},o.text),_(o.button,e));case"sample":return p("div",{class:"sample"},E("back"),...o.faces.map(qe));case"columns":return p("div",{class:"columns"},...o.blocks.map(i=>ke(i,e,t)));case"figure":return p("p",{class:"figure"},`${o.label} `,p("strong",{},o.text));case"list":return p("ul",{},...o.items.map(i=>p("li",{},i)));case"table":return p("table",{},p("thead",{},ye("th",o.header)),p("tbody",{},...o.rows.map(i=>ye("td",i))),...o.footer.length?[p("tfoot",{},ye("td",o.footer))]:[]);case"fields":return p("div",{class:"fields"},...o.fields.map(i=>Ht(i,e)));case"tiles":return p("div",{class:"tiles"},...o.tiles.map(i=>zt(i,e)))}}function _t(o){let e=Array.from(new TextEncoder().encode(o),t=>String.fromCharCode(t));return`data:application/json;base64,${btoa(e.join(""))}`}function Ot(o,e){let t=p("textarea",{readonly:"",rows:"3","aria-label":e.say("browser.code")},o),i=p("button",{type:"button",class:"copy"},e.say("browser.copy"));return i.onclick=async()=>{t.select(),(await navigator.clipboard?.writeText(o).then(()=>!0,()=>!1)||document.execCommand("copy"))&&(i.textContent=e.say("browser.copied"))},p("div",{class:"buttons"},t,i)}function ye(o,e){return p("tr",{},...e.map(t=>p(o,{},t)))}function Ht({name:o,label:e,value:t,hint:i,long:r,options:n,changed:a},s){let d=n?p("select",{name:o},...n.map(([l,c])=>p("option",{value:l},c))):p(r?"textarea":"input",{name:o,placeholder:i,autocomplete:"off",spellcheck:"false"});return d.value=t,d.oninput=()=>{a&&n||d.setAttribute("data-edited",""),a&&s(a)},p("label",{class:r?"long":void 0},p("span",{},e),d)}function zt({title:o,text:e,look:t,faces:i,buttons:r},n){return p("div",{class:"tile","data-look":t,role:"group","aria-label":o},p("div",{class:"fan"},...i.map(qe)),p("h3",{},o),p("p",{},e),p("div",{class:"buttons"},...r.map(a=>_(a,n))))}function qe(o){let e=E(`face-${o}`);return e.style.color=`var(--ink-${o[1]})`,e}var Bt=6,ae=class{sign=p("span");node=p("div",{class:"more","aria-hidden":"true"},this.sign);observer=new ResizeObserver(()=>this.draw());box=null;constructor(e,t){e.follow(()=>k(this.sign,e.say("browser.more"))),this.sign.onclick=()=>this.box?.scrollBy(0,.8*this.box.clientHeight),t.addEventListener("abort",()=>this.observer.disconnect())}watch(e){if(this.observer.disconnect(),this.box=e,!!e){e.addEventListener("scroll",()=>this.draw());for(let t of[e,...e.children])this.observer.observe(t);this.draw()}}draw(){let{scrollHeight:e=0,scrollTop:t=0,clientHeight:i=0}=this.box??{};this.node.classList.toggle("shown",e-t-i>Bt)}};var Nt=500,It=1e3,de=class{constructor(e,t,i){this.press=e;this.words=t;this.settling=new y(i),this.more=new ae(t,i)}press;words;node=p("div",{class:"veil",hidden:""});panel;drawn;readyAt=0;settling;more;get isOpen(){return!!this.panel}get scroller(){return this.node.querySelector(".blocks")}draw(e){let t=JSON.stringify(e);if(t===this.drawn)return!1;let i=e?.id!==this.panel?.id,r=i?[]:this.inputs().filter(s=>s.hasAttribute("data-edited")),n=i?void 0:this.focusedSelector(),a=i?0:this.scroller?.scrollTop??0;this.drawn=t,this.panel=e,this.node.hidden=!e,this.node.className=`veil ${e?.kind??""} ${i?"entering":""}`,this.node.replaceChildren(...e?this.build(e):[]);for(let s of r)this.inputs().find(({name:d})=>d===s.name)?.replaceWith(s);return a&&this.scroller?.scrollTo(0,a),this.more.watch(this.scroller),n&&this.node.querySelector(n)?.focus({preventScroll:!0}),i&&this.settle(e),i&&!!e}focus(){let e=this.node.matches(".aside")?".peek":".panel";this.node.querySelector(e)?.focus({preventScroll:!0})}pressKey(e){if(e==="Enter")return performance.now()<this.readyAt||this.node.querySelector("button.primary")?.click(),!0;let t=this.panel?.buttons.find(i=>i.key?.toLowerCase()===e.toLowerCase());return t?(this.pressWithValues(t),!0):!1}settle(e){let t=e&&Xe(e)?Nt:0,i=e?.kind==="won"?It:t;this.readyAt=performance.now()+t,this.node.toggleAttribute("data-settling",!!i),i?this.settling.set(i,()=>this.node.removeAttribute("data-settling")):this.settling.cancel()}pressWithValues=e=>{this.press(e,Object.fromEntries(this.inputs().map(({name:t,value:i})=>[t,i])))};inputs(){return[...this.node.querySelectorAll("[name]")]}focusedSelector(){let e=this.node.querySelector(":focus"),t=["name","data-button"].find(i=>e?.hasAttribute(i));return t&&`[${t}="${e?.getAttribute(t)}"]`}build(e){let t=this.pressWithValues,i=e.buttons.map(l=>_(l,t)),r=i.filter(l=>l.matches(".link")),n=i.filter(l=>!r.includes(l));r.length&&n.push(p("div",{class:"links"},...r));let a=e.blocks.map(l=>ke(l,t,this.words)),s=p("div",{class:"panel",role:"dialog",tabindex:"-1","aria-label":e.title},p("h2",{},e.title),p("div",{class:"blocks",tabindex:"0"},...a),this.more.node,p("div",{class:"buttons"},...n));if(s.dataset.panel=e.id,!Xe(e))return[s];let d=p("button",{type:"button",class:"peek"},this.words.say("browser.see_table"));return d.onclick=()=>{let l=this.node.classList.toggle("aside");d.textContent=this.words.say(l?"browser.see_result":"browser.see_table"),this.focus()},[s,d]}},Xe=({kind:o})=>o==="closing"||o==="won";function Je(o,e,{board:t,settings:i}){let{backs:r,inks:n,fourInks:a}=FROM_PYTHON,s=t?.look??"felt",d=$t()?"dark":"light";m(o,"data-theme",i.theme==="auto"?d:i.theme),m(o,"data-look",s),m(o,"data-size",i.size),o.classList.toggle("bare",!t);let l=i.card_back==="auto"?r[s]:i.card_back;m(e,"href",`#back-${l}`);for(let[c,u]of Object.entries(i.four_colour?a:n))o.style.setProperty(`--ink-${c}`,u)}var Ye=()=>matchMedia("(prefers-color-scheme: dark)");function $t(){let{dataset:o,classList:e}=document.body;if(o.jpThemeLight)return o.jpThemeLight==="false";let t=document.documentElement.getAttribute("theme");if(t==="dark"||t==="light")return t==="dark";if(e.contains("vscode-high-contrast-light"))return!1;if(e.contains("vscode-high-contrast"))return!0;let i=r=>[r,`${r}-theme`,`theme-${r}`,`vscode-${r}`].some(n=>e.contains(n));return i("dark")||!i("light")&&Ye().matches}function Ze(o,e){let t=new MutationObserver(o);t.observe(document.body,{attributeFilter:["class","data-jp-theme-light"]}),t.observe(document.documentElement,{attributeFilter:["theme"]});let i=Ye();i.addEventListener("change",o),e.addEventListener("abort",()=>{t.disconnect(),i.removeEventListener("change",o)})}function Qe(o,e){if(window.parent===window)return;let t=()=>{let i=Math.min(outerHeight||1/0,screen.availHeight)-90,r=document.getElementById("jupyter-config-data");o.style.setProperty("--window",r?`min(100svh, ${i}px)`:`${i}px`)};t(),addEventListener("resize",t,{signal:e})}var le=class{phrases=FROM_PYTHON.words;written="";labels=[];use(e){let t=JSON.stringify(e)??"";if(t!==this.written){this.written=t,this.phrases=e??FROM_PYTHON.words;for(let i of this.labels)i()}}follow(e){this.labels.push(e),e()}name(e,t){this.follow(()=>m(e,"aria-label",this.say(t)))}say(e,t={}){return(this.phrases[e]??e).replace(/\{(\w+)\}/g,(r,n)=>String(t[n]))}cardName(e){if(!e)return this.say("browser.face_down");let t=this.say(`game.rank.${"A23456789TJQK".indexOf(e.charAt(0))+1}`);return this.say("game.card",{rank:t,suit:this.say(`game.suit.${e[1]}`)})}spellOutCards(e){return e.replace(/(10|[2-9AJQK])([♣♦♥♠])/g,(t,i,r)=>this.cardName(i.replace("10","T")+"CDHS"["\u2663\u2666\u2665\u2660".indexOf(r)]))}figure(e){let t=String(Math.abs(e)),r=t.length>=Number(this.say("number.fewest_digits_grouped"))?this.say("number.thousands"):"";return(e<0?"\u2212":"")+t.replace(/\B(?=(\d{3})+$)/g,()=>r)}};var et={id:"full_screen",icon:"full_screen",enabled:!0},pe=class{constructor(e,t,i){this.host=t;this.link=new ne(e,()=>this.draw(),i),this.view=new G(this.words,()=>{d.draw(),s.draw(),r.draw()},i);let r=new W(this.view);this.view.node.append(r.node),this.reporter=new q(this.view,this.node,i),this.controls=new ie(this.press,this.words),this.panel=new de(this.press,this.words,i),this.coach=new se(this.press);let n=()=>this.link.send({kind:"time_up"});this.countdown=new D(()=>this.tick(),n,i);let a=new X(this.view,{canMove:()=>this.canMove(),move:(h,w)=>this.move(h,w),tell:h=>this.reporter.tell(h)}),s=new te(this.view,a,h=>this.reporter.speech.say(h)),d=new ee(this.view,a,s);this.clicks=new J(a,s);let{toast:l,banner:c,speech:u}=this.reporter,b=p("div",{class:"stage"},this.view.node,l.node,c.node);this.node.append(this.scoreboard.node,this.coach.node,b),this.node.append(this.panel.node,this.controls.node,u.node);let f=new Z(t,h=>this.repeaterAt(h),i);De({view:this.view,hand:a,held:s,clicks:this.clicks,doubles:f},i),this.listenToKeys(d,i),Qe(this.node,i),Ze(()=>this.draw(),i),this.words.name(this.node,"browser.table"),this.link.send({kind:"hello",values:{languages:navigator.languages.join()}})}host;node=p("div",{class:"table",role:"group"});back=v("use",{id:"back"});words=new le;link;view;clicks;countdown;reporter;controls;panel;coach;scoreboard=new K(this.words);listenToKeys(e,t){let{link:i,node:r}=this,n=new re(this.view.node,e,this.panel,{controls:()=>i.scene.controls.filter(s=>s.enabled||i.pending.length),press:s=>this.press(s,{by:"key"})}),a=(s,d)=>{s.ctrlKey||s.metaKey||s.altKey||r.classList.add("by-keys"),n.keyDown(s,d)&&s.preventDefault()};Ke(this.host,{focus:()=>this.focus(),keyDown:a},t),r.addEventListener("pointerdown",()=>r.classList.remove("by-keys"),{signal:t})}focus(){this.panel.isOpen?this.panel.focus():this.view.node.focus({preventScroll:!0})}repeaterAt(e){let t=L(e),i=this.view.node.contains(t)?this.view.spotUnder(e)?.pile:void 0;return i?.draws?i.id:oe(t)}get guesses(){return this.link.pending.flatMap(({guess:e})=>e??[])}get isStopped(){let{health:e}=this.link;return e==="silent"||e==="gone"||this.guesses.some(t=>t.kind==="hide")}canMove(){return this.link.scene.open&&!this.isStopped&&this.countdown.msLeft!==0}move(e,t){this.reporter.toast.show(""),t&&this.reporter.sound.play("card");let i=!t||t.kind==="lift";this.link.send({kind:"move",text:e,ms_left:this.countdown.msLeft,doomed:i},t)}press=(e,t)=>{if(e.id===et.id){this.host.matches(":fullscreen")?document.exitFullscreen():this.host.requestFullscreen();return}e.style==="primary"&&this.node.scrollIntoView({block:"nearest"});let i=e.pauses&&this.countdown.isRunning?{kind:"hide"}:void 0;this.link.send({kind:"press",text:e.id,values:t,ms_left:this.countdown.msLeft},i)};draw(){let{scene:e,pending:t,health:i}=this.link;if(!e.serial)return;let r=!!this.host.shadowRoot?.activeElement;this.words.use(e.words),m(this.node,"lang",e.language),Je(this.node,this.back,e),this.clicks.picksUp=e.settings.click==="pick_up",this.countdown.set(e.clock,this.isStopped,!t.length),this.view.isLarge=e.settings.size==="large",this.view.show(e.board?Be(e.board,this.guesses):void 0,e.deal),this.coach.draw(e.coach,!t.length);let n={...et,label:this.words.say("browser.full_screen")};this.controls.draw([...e.controls,...document.fullscreenEnabled?[n]:[]]);let a=this.panel.draw(e.panel);this.view.node.inert=this.coach.node.inert=this.panel.isOpen,this.controls.node.inert=e.panel?.kind==="wide",this.reporter.scene(e),this.reporter.link(i),this.drawTime(),m(this.node,"data-pending",String(t.length)),m(this.node,"data-serial",String(e.serial)),r&&(a||!this.host.shadowRoot?.activeElement)&&this.focus()}drawTime(){let{board:e,clock:t}=this.link.scene,{msLeft:i=0,isRunning:r}=this.countdown;e&&this.scoreboard.draw(e,t,i),this.node.classList.toggle("urgent",r&&i<=U),this.reporter.time(r?i:0)}tick(){this.drawTime();let{scene:e,pending:t}=this.link;e.board&&!t.length&&Ie(e.board,this.countdown.msLeft??0)&&this.link.send({kind:"hello"})}};function Rt({model:o,el:e}){let t=new AbortController,i=p("div",{class:"solitaire-widget"}),r=v("defs"),n=new pe(o,i,t.signal);return r.innerHTML=FROM_PYTHON.art,r.append(n.back),i.attachShadow({mode:"open"}).append(p("style",{},Pe+Le+Ee+Se+Me),v("svg",{class:"art","aria-hidden":"true"},r),n.node),e.style.minWidth||="0",e.append(i),()=>{t.abort(),i.remove()}}var Vo={render:Rt};export{Vo as default};
