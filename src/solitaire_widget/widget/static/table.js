var Ee=`/* Cards and piles. --u is a hundredth of a card's width. */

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

[data-look="night"] .label span {
  max-width: 127%;
}

/* Messages call a column by this number. */
.label [data-number] {
  display: flex;
  align-items: center;
  gap: 0.2em;
  line-height: 1.1;

  &::before {
    content: attr(data-number);
    flex: none;
    width: 1.3em;
    border-radius: 50%;
    background: #dfe9e6;
    color: #11161e;
    font-size: max(9px, 0.75em);
    font-weight: 700;
    line-height: 1.3;
    text-align: center;
  }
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
`;var Le=`/* The line above the cards. Its height is fixed, so that the cards stay put as it changes. */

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
`;var Ae=`/* The panel over the table. */

.table:has(.veil:not([hidden], .aside)):not(.bare) .messages:has(.toast:not([hidden])) {
  background: #0000004d;
}

.veil {
  grid-area: coach / coach / messages / messages;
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

  /* A panel makes room for a message. */
  .table:has(.toast:not([hidden])) & {
    grid-row-end: stage;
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
  justify-content: flex-end;
  flex-wrap: wrap;
  gap: 4px 10px;
  padding: 5px 5px 5px 12px;
  border-radius: 11px;
  background: var(--well);
  font-weight: 600;

  span {
    flex: 1 1 14em;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    color: var(--quiet);
    font-weight: 400;
  }

  button.icon {
    flex: none;
    width: 40px;
    padding: 0;
  }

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
      grid-area: scoreboard / scoreboard / messages / messages;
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
`;var Te=`/* The table's other shapes: large, narrow and full screen. */

/* A bar in place of the column leaves the whole width to the cards. */
@container table (width >= 680px) {
  .table[data-size="large"] {
    --apart: 0 18px 0 0;
    grid-template:
      "scoreboard controls" auto
      "coach coach" auto
      "stage stage" minmax(0, 1fr)
      "messages messages" auto / minmax(0, 1fr) auto;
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
  }
}

/* Here the bar has room for the messages, which leaves more height for the cards. */
@container table (width >= 1050px) {
  .table[data-size="large"] {
    grid-template:
      "scoreboard messages controls" auto
      "coach coach coach" auto
      "stage stage stage" minmax(0, 1fr) / auto minmax(0, 1fr) auto;

    .messages {
      padding: 2px;
      background: #0000004d;
      font-size: 12px;
    }

    .veil:not(.wide),
    &:has(.toast:not([hidden])) .veil {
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
      "messages" auto
      "controls" auto / minmax(0, 1fr);
    height: calc(var(--size) * clamp(500px, min(var(--window) - 150px, 100cqw + 376px), 760px));
  }

  .title {
    display: none;
  }

  .messages {
    min-height: 44px;
    padding-inline: 4px;
    font-size: 12px;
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
  grid-template:
    "coach scoreboard" auto
    "stage scoreboard" minmax(0, 1fr)
    "stage controls" auto
    "messages controls" auto / minmax(0, 1fr) 176px;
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
  flex-wrap: wrap;
  gap: 0 6px;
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
    padding: 4px 8px;
    white-space: normal;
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

/* Messages have a row of their own, so they never cover a card. It grows only for a long one. */
.messages {
  grid-area: messages;
  z-index: 4;
  display: grid;
  align-items: center;
  justify-items: center;
  gap: 4px;
  min-height: 36px;
  padding: 0 8px 4px;
  pointer-events: none;
}

.toast {
  padding: 4px 12px;
  line-height: 1.3;
  border-left: 4px solid var(--gold);
  border-radius: 8px;
  background: #11161e;
  box-shadow: 0 4px 16px #0007;
  overflow-wrap: anywhere;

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
`;function c(s,e={},...t){return Ce(document.createElement(s),e,t)}function b(s,e={},...t){return Ce(document.createElementNS("http://www.w3.org/2000/svg",s),e,t)}function Ce(s,e,t){for(let[i,o]of Object.entries(e))m(s,i,o);return s.append(...t),s}function M(s,e="0 0 100 140"){return b("svg",{viewBox:e,"aria-hidden":"true"},b("use",{href:`#${s}`}))}function m(s,e,t){t===void 0?s.removeAttribute(e):s.getAttribute(e)!==t&&s.setAttribute(e,t)}function k(s,e){s.textContent!==e&&(s.textContent=e)}function S(s,e,t,i){for(let o of e)s.addEventListener(o,i,t)}var L=s=>s.composedPath().find(e=>e instanceof Element)??document.documentElement,A=()=>matchMedia("(prefers-reduced-motion: reduce)").matches,y=class{constructor(e){this.signal=e;e.addEventListener("abort",()=>this.cancel())}signal;timer=0;set(e,t){this.cancel(),this.signal.aborted||(this.timer=setTimeout(t,e))}cancel(){clearTimeout(this.timer)}};var[ue,ge,gt]=[100,140,8],$={down:4,up:28},wt=24,vt=1.2,bt=1.18,xt=.84;function _e(s,[e,t],i){let o=s.piles.filter(g=>g.fan==="down"),r=Math.max(0,...o.map(g=>g.at[1]+me(g,$))),a=i&&o.length?xt:1,n=([g,x])=>Math.min(e/g,t/Math.max(x*a,r)),d=s.narrow_size,l=d&&n(d)>vt*n(s.size)?d:s.size,p=n(l),u=o.length?Math.min(bt,e/p/l[0]):1,v=o.length?0:(t-l[1]*p)/2,f=g=>{let[x,C]=l===d&&g.narrow_at||g.at,T=(x+ue/2-l[0]/2)*u-ue/2;return{x:Math.round(e/2+T*p),y:Math.round(v+C*p),width:ue*p,height:ge*p}},h=g=>{let x=f(g);return g.fan==="down"?{...x,height:t-x.y}:x},w=s.piles.flatMap(g=>kt(g,h(g),p));return{scale:p,place:f,spots:w,zone:h}}function me(s,e){return s.cards.slice(0,-1).reduce((i,o)=>i+(o.face?e.up:e.down),ge+gt)}function yt(s,e,t){let i={...FROM_PYTHON.steps,up:Math.max(FROM_PYTHON.steps.up,wt/t)},[o,r]=[me(s,$),me(s,i)],a=r>e?Math.max(0,(e-o)/(r-o)):1,n=d=>$[d]+a*(i[d]-$[d]);return{down:n("down"),up:n("up")}}function kt(s,e,t){let i={...e,height:ge*t};if(!s.cards.length)return s.slot===void 0?[]:[{...i,pile:s,index:-1,isBuried:!1}];let o=yt(s,e.height/t,t),r=s.fan==="down"?0:s.cards.length-(s.spread??1),{x:a,y:n}=i;return s.cards.map((d,l)=>{let p=l<r,u={...i,x:Math.round(a),y:Math.round(n),pile:s,card:d,index:l,isBuried:p};return s.fan==="down"?n+=(d.face?o.up:o.down)*t:p||(a+=FROM_PYTHON.steps.sideways*t),u})}function Oe(s,[e,t]){return s.spots.findLast(i=>e>=i.x&&e<=i.x+i.width&&t>=i.y&&t<=i.y+i.height)}function E(s,e){return s.spots.findLast(t=>t.pile.id===e)}function we(s,e){let t=Math.min(s.x+s.width,e.x+e.width)-Math.max(s.x,e.x),i=Math.min(s.y+s.height,e.y+e.height)-Math.max(s.y,e.y);return Math.max(0,t)*Math.max(0,i)}var P=({x:s,y:e})=>`translate(${s}px, ${e}px)`;var D=({card:s,pile:e})=>s?`card-${s.id}`:`pile-${e.id}`;function I({card:s,pile:e,index:t},i){let o=[e.name,e.spent?"":e.label,e.caption].filter(Boolean).join(", ");if(!s)return i.say("browser.empty",{pile:o});if(e.counted)return i.say("browser.holds",{pile:o,count:e.cards.length});let r=i.say("browser.card_in",{card:i.cardName(s.face),pile:o});return(e.dim||s.down)&&(r=i.say("browser.covered",{card:r})),s.face&&t>0&&!e.cards[t-1]?.face?i.say("browser.over_hidden",{card:r,count:t}):r}var St=420,ve=220,Ie=16,ze=100,F=class{constructor(e,t){this.words=e;this.landing=new y(t)}words;node=c("div",{class:"cards"});sprites=new Map;spots=[];held=new Set;dealing=[];lifts=ze;landing;deal(e,t){if(this.sprites.clear(),this.node.replaceChildren(),this.draw(e,new Set),!t||A())return;let i=e.filter(o=>o.card&&!o.pile.draws);i.sort((o,r)=>o.y-r.y||o.x-r.x),this.dealing=i.flatMap((o,r)=>{let a=[{transform:P(t),opacity:0},{opacity:1,offset:.1}],n={duration:300,delay:r*Ie,easing:"ease-out"};return this.spriteOf(o.card)?.node.animate(a,{...n,fill:"backwards"})??[]})}finishDealing(){for(let e of this.dealing.splice(0))e.cancel()}draw(e,t){this.spots=e;let i=e.filter(({card:a,pile:n})=>{let d=this.spriteOf(a);return a?.face&&d&&d.pile!==n.id&&!n.fan}),o=i.length>4?i.sort((a,n)=>a.index-n.index):[],r=new Map(this.sprites);for(let a of e){if(!a.card)continue;let{id:n,face:d}=a.card,l=this.sprites.get(n)??this.create(a.card,a);r.delete(n),l.pile!==a.pile.id&&this.raise(l),l.pile=a.pile.id,l.face!==d&&this.flip(l,d,!a.isBuried);let{node:p}=l,u=JSON.stringify([a.x,a.y,a.isBuried,I(a,this.words),d,t.has(n)]);u!==l.look&&(l.look=u,p.style.transitionDelay=`${Math.max(0,o.indexOf(a))*Ie}ms`,this.held.has(n)||(p.style.transform=P(a)),p.classList.toggle("buried",a.isBuried),p.classList.toggle("dim",!!(a.pile.dim||a.card.down)),p.classList.toggle("lifted",t.has(n)),p.classList.toggle("touchable",!!(a.pile.draws||d&&a.pile.grab)),m(p,"data-pile",a.pile.id),m(p,"aria-label",I(a,this.words)),m(p,"aria-hidden",a.isBuried?"true":void 0))}for(let[a,n]of r)this.remove(a,n);this.stack()}carry(e,t,i){for(let o of e){let r=this.spriteOf(o.card);!r||!o.card||(this.held.has(o.card.id)||(this.held.add(o.card.id),r.node.classList.add("held"),this.raise(r),this.stack()),r.node.style.transform=P({x:o.x+t,y:o.y+i}))}}letGo(){for(let e of this.held){let t=this.sprites.get(e);t&&(t.node.classList.remove("held"),t.look=void 0,this.raise(t))}this.held.clear()}shake(e){let t=[...this.sprites.values()].find(i=>i.face===e);A()||t?.body.animate({translate:["0","-7%","6%","-4%","2%","0"]},320)}spriteOf(e){return e&&this.sprites.get(e.id)}create(e,t){let i=c("div",{class:"body"}),o=c("div",{class:"card",role:"img",id:D(t)},i),r={node:o,body:i,face:e.face,pile:t.pile.id,lift:0};return o.style.transform=P(t),this.paint(r),this.sprites.set(e.id,r),this.node.append(o),r}paint({node:e,body:t,face:i}){m(e,"data-face",i),t.style.color=i?`var(--ink-${i[1]})`:"",t.replaceChildren(M(i?`face-${i}`:"back"))}flip(e,t,i){if(e.face=t,this.paint(e),!i||A())return;if(!t){e.body.animate({transform:["scaleX(0)","none"]},ve/2);return}let o=c("div",{class:"turning"},M("back"));e.body.append(o),e.body.animate({transform:["none","scale(0, 1.06)","none"]},ve),o.animate({opacity:[1,1]},ve/2).onfinish=()=>o.remove()}remove(e,{node:t,face:i}){if(this.sprites.delete(e),this.held.delete(e),A()||i&&!this.spots.some(o=>o.card?.face)){t.remove();return}for(let o of["id","data-face","data-pile"])t.removeAttribute(o);t.setAttribute("aria-hidden","true"),t.style.zIndex="0",t.animate({opacity:[1,1,0]},360).onfinish=()=>t.remove()}raise(e){e.lift=++this.lifts,this.landing.set(St,()=>{for(let t of this.sprites.values())t.lift=0;this.lifts=ze,this.stack()})}stack(){let e=0;this.spots.forEach((t,i)=>{let o=this.spriteOf(t.card);if(!o||!t.card)return;let r=this.held.has(t.card.id)?5e3+i:o.lift||i+1;e=t.index>0?Math.max(r,e+1):r,o.node.style.zIndex=String(e)})}};var G=class{constructor(e){this.words=e}words;node=c("div",{class:"piles"});parts=new Map;stale=new Set;draw(e,t){this.stale=new Set(this.parts.keys()),e.stars.forEach((i,o)=>{let r=this.part(`star-${o}`,"star",t.place(i));r.firstChild||r.append(M("star","-55 -55 110 110")),r.classList.toggle("lit",i.lit)});for(let i of e.piles)this.drawPile(i,t);for(let i of this.stale)this.parts.get(i)?.remove(),this.parts.delete(i)}drawPile(e,t){let i=t.place(e),o=E(t,e.id);if(e.slot!==void 0){let n=this.part(`pile-${e.id}`,"slot",i);n.dataset.sign!==e.slot&&(n.dataset.sign=e.slot,n.replaceChildren(...e.slot?[M(`sign-${e.slot}`)]:[]));let d=o&&!o.card;n.classList.toggle("touchable",!!e.draws),m(n,"role","img"),m(n,"aria-label",d?I(o,this.words):void 0),m(n,"aria-hidden",d?void 0:"true")}let r=o&&!e.dim,a={label:e.label,caption:e.caption,count:e.counted&&e.cards.length?String(e.cards.length):"",key:r?e.key?.toUpperCase():""};for(let[n,d]of Object.entries(a)){let l=n==="label"&&e.numbered?String(e.target):void 0;if(!d&&!l)continue;let p=this.part(`${n}-${e.id}`,n,n==="key"&&o?o:i),u=p.firstElementChild??p.appendChild(c("span"));k(u,d??""),m(u,"data-number",l),p.classList.toggle("spent",!!e.spent)}}part(e,t,i){let o=this.parts.get(e);return o||(o=this.node.appendChild(c("div",{id:e,class:t,"aria-hidden":"true"})),this.parts.set(e,o)),this.stale.delete(e),o.style.transform=P(i),o}};var W=class{constructor(e,t,i){this.words=e;this.drawn=t;this.cards=new F(e,i),this.piles=new G(e),this.node=c("div",{class:"board",tabindex:"0",role:"application"},this.piles.node,this.cards.node),e.name(this.node,"browser.cards");let o=new ResizeObserver(()=>this.resize());o.observe(this.node),i.addEventListener("abort",()=>o.disconnect())}words;drawn;cards;node;isLarge=!1;layout;prediction;piles;rings=new Map;room=[0,0];deal=0;dealOnShow=-1;show(e,t){this.prediction=e,this.deal=t,this.draw()}draw(){if(!this.prediction||!this.room[0]||!this.room[1])return;let{board:e,lifted:t}=this.prediction,i=_e(e,this.room,this.isLarge);if(i.scale!==this.layout?.scale&&this.node.style.setProperty("--u",`${i.scale}px`),this.layout=i,this.piles.draw(e,i),this.deal===this.dealOnShow)this.cards.draw(i.spots,t);else{let o=e.piles.find(r=>r.draws);this.cards.deal(i.spots,o&&i.place(o)),this.dealOnShow=this.deal}this.drawn()}ring(e,t){let i=this.rings.get(e);i||(i=this.node.appendChild(c("div",{"aria-hidden":"true"})),this.rings.set(e,i));let o=t.filter(r=>r!==void 0);for(;i.children.length>o.length;)i.lastChild?.remove();o.forEach((r,a)=>{let n=i.children[a]??i.appendChild(c("div",{class:`ring ${e}`}));n.dataset.ringed=r.pile.id,n.style.transform=P(r),n.style.height=`${this.ringHeight(e,r)}px`})}ringHeight(e,t){let i=t.pile.fan==="down"?this.runFrom(t):[];return e==="marked"&&i[1]?i[1].y-t.y:t.height+(e==="picked"?(i.at(-1)??t).y-t.y:0)}runFrom(e){return(this.layout?.spots??[]).filter(i=>i.pile.id===e.pile.id&&i.index>=e.index)}find(e){return this.layout?.spots.find(t=>t.card&&t.card.id===e)}spotUnder(e){return this.layout&&Oe(this.layout,this.pointOf(e))}pointOf(e){let t=this.node.getBoundingClientRect(),i=this.node.offsetWidth/t.width;return[(e.clientX-t.left)*i,(e.clientY-t.top)*i]}resize(){this.room=[this.node.clientWidth,this.node.clientHeight],this.node.classList.add("resizing"),this.draw(),this.node.offsetWidth,this.node.classList.remove("resizing")}};var K=class{constructor(e){this.view=e}view;node=b("svg",{class:"arrows","aria-hidden":"true"});draw(){let{layout:e,prediction:t}=this.view;if(!e||!t)return;let i=t.isAhead?void 0:t.board.marks,o=n=>e.spots.find(d=>d.card?.face===n)??E(e,n);this.view.ring("marked",(i?.rings??[]).map(o));let r=!!i&&[i.arrows,i.added,i.removed].flat().length>2,a=[];for(let n of["arrows","removed","added"]){let d=i?.[n]??[],l=d.filter(([p,u])=>p===u).map(([p])=>o(p));n!=="arrows"&&this.view.ring(n,l);for(let[p,u]of d.map(v=>v.map(o)))p&&u&&p!==u&&a.push(b("g",{"data-tone":n},...Mt(p,u,r)))}(a.length||this.node.firstChild)&&this.node.replaceChildren(...a)}};function Mt(s,e,t){let i=({x:g,y:x,width:C,height:T,pile:O,index:R})=>{let ct=R<O.cards.length-1;return[g+C*.7,x+T*(ct?.12:.45)]},[[o,r],[a,n]]=[i(s),i(e)],d=Math.abs(n-r)<s.height*.9,l=t&&d?Math.abs(a-o)*.55:0,[p,u]=[(o+a)/2,(r+n)/2+l],[v,f]=[s.width*.2,Math.atan2(n-u,a-p)*180/Math.PI],h={d:`M${o} ${r}Q${p} ${u} ${a} ${n}`},w={d:`M${-v} ${-v*.7}L0 0l${-v} ${v*.7}`,transform:`translate(${a} ${n})rotate(${f})`};return[b("path",{...h,class:"edge"}),b("path",{...w,class:"head head-edge"}),b("path",h),b("path",{...w,class:"head"})]}function Ne(s,e){let t=s.piles.map(n=>({...n,cards:[...n.cards]})),i=n=>t.find(d=>d.id===n),o=new Set,r=new Set,a=(n,d,l)=>{d.cards.push(...l),o.add(n.id).add(d.id)};for(let n of e)if(n.kind==="lift")r.add(n.card);else if(n.kind==="hide")for(let d of t)d.cards=d.cards.map(Be);else if(n.kind==="move"){let d=t.find(p=>He(p,n.card)>=0),l=i(n.to);d&&l&&a(d,l,d.cards.splice(He(d,n.card)))}else if(s.draw){let[d,l]=[i(s.draw.source),i(s.draw.to)];d&&l&&a(d,l,d.cards.splice(-s.draw.cards).reverse().map(Be))}return{board:{...s,piles:t},touched:o,lifted:r,isAhead:e.length>0}}var He=(s,e)=>s.cards.findIndex(t=>t.id===e),Be=({id:s})=>({id:s});var U=class{constructor(e,t,i){this.tick=e;this.timeUp=t;this.alarm=new y(i)}tick;timeUp;clock;deadline=0;stoppedAt;hasRung=!1;alarm;get msLeft(){return this.clock?.running?Math.max(0,Math.round(this.deadline-(this.stoppedAt??performance.now()))):this.clock?.ms_left}get isRunning(){return!!this.clock?.running&&this.stoppedAt===void 0}set(e,t,i){let o=performance.now();if(e&&e!==this.clock){let r=o+e.ms_left,a=this.hasRung&&i&&e.ms_left>0,n=e.run!==this.clock?.run||a;this.deadline=n?r:Math.min(this.deadline,r),n&&(this.hasRung=!1)}this.clock=e,this.stoppedAt=t?this.stoppedAt??o:void 0,this.wind()}wind(){if(this.alarm.cancel(),!this.isRunning||this.hasRung)return;let e=this.msLeft??0;this.alarm.set(e&&(e%1e3||1e3)+1,()=>{this.hasRung=this.msLeft===0,this.hasRung&&this.timeUp(),this.tick(),this.wind()})}};function Re(s){let e=Math.ceil(s/1e3);return`${Math.floor(e/60)}:${String(e%60).padStart(2,"0")}`}var j=1e4,V=class{constructor(e){this.words=e}words;title=c("strong");mode=c("span",{class:"mode"});gauges=c("dl",{class:"gauges"});node=c("div",{class:"scoreboard"},c("div",{class:"title"},this.title,this.mode),this.gauges);shape="";draw(e,t,i=0){k(this.title,e.title),k(this.mode,e.mode);let o={id:"time",label:this.words.say("table.time"),value:Re(i),falls_at:[]},r={id:"score",label:this.words.say("table.score"),value:e.score,falls_at:[]},a=[...t?[o]:[],...e.gauges,r,...e.rivals],n=JSON.stringify(a.map(({id:l,label:p})=>[l,p])),d=n!==this.shape;this.shape=n,d&&this.gauges.replaceChildren(...a.map(Et)),a.forEach((l,p)=>{let u=this.gauges.children[p]?.lastElementChild,v=Lt(l,i,this.words);!u||u.textContent===v||(u.textContent=v,u.parentElement?.style.setProperty("--letters",String(v.length)),!d&&l!==o&&!A()&&u.animate({scale:[1.18,1]},{duration:260,easing:"ease-out"}))}),this.gauges.style.setProperty("--left",String(t?i/t.limit_ms:1))}};function Et({id:s,label:e}){return c("div",{class:"gauge","data-gauge":s},c("dt",{},e),c("dd"))}function Lt({value:s,falls_at:e},t,i){return typeof s=="string"?s:i.figure(s-e.filter(o=>t<=o).length)}function $e(s,e){return s.gauges.some(({falls_at:t})=>e>0&&e<=(t.at(-1)??0))}var De=["#ffd977","#ff6b81","#7fd6ff","#ffffff","#9dffb8"];function Fe(s,e,t,i){if(A())return;let o=(e>0?"+":"")+i.figure(e),r=c("div",{class:`rising ${e<0?"lost":""}`,"aria-hidden":"true"},o);r.style.left=`${t.x+t.width/2}px`,r.style.top=`${t.y+t.height*.8}px`;let a=[{opacity:0,transform:"translate(-50%, 0) scale(.6)"},{opacity:1,transform:"translate(-50%, -60%) scale(1.1)",offset:.2},{opacity:1,offset:.75},{opacity:0,transform:"translate(-50%, -190%)"}];s.appendChild(r).animate(a,1e3).onfinish=()=>r.remove()}function Ge(s){if(A())return;let{clientWidth:e,clientHeight:t}=s;for(let i=0;i<56;i++){let o=c("div",{class:"confetti"},M(`suit-${"CDHS"[i%4]}`,"-12 -12 24 24"));o.style.color=De[i%De.length]??"";let[r,a,n]=[Math.random()*e,Math.random()*.6,Math.random()*900-450],d=i%2?0:e,l=(v,f,h)=>`translate(${d+(r-d)*v}px, ${f*t}px) rotate(${n*h}deg)`,p=[{transform:l(0,1.05,0),easing:"cubic-bezier(.1, .7, .4, 1)"},{transform:l(.8,a,.4),offset:.35,easing:"cubic-bezier(.5, 0, .9, .6)"},{transform:l(1.1,1.05,1)}],u={duration:2200+Math.random()*900,delay:i*14,fill:"both"};s.appendChild(o).animate(p,u).onfinish=()=>o.remove()}}var At={card:[[190,0,.06]],points:[[660,0,.09],[880,.07,.14]],refusal:[[180,0,.1],[140,.09,.16]],tick:[[1100,0,.04]],win:[523,659,784,1047].map((s,e)=>[s,e*.11,.4])},q=class{isOn=!1;context;constructor(e){e.addEventListener("abort",()=>this.context?.close())}play(e){if(!this.isOn)return;this.context??=new AudioContext;let{context:t}=this;t.resume();for(let[i,o,r]of At[e]){let a=t.currentTime+o,n=new OscillatorNode(t,{type:"triangle",frequency:i}),d=new GainNode(t,{gain:.16});d.gain.setValueAtTime(.16,a).exponentialRampToValueAtTime(.001,a+r),n.connect(d).connect(t.destination),n.start(a),n.stop(a+r)}}};var Tt=6,J=class{constructor(e){this.words=e}words;node=c("div",{class:"speech",role:"log","aria-live":"polite"});say(...e){let t=e.filter(Boolean).join(". ");if(t)for(this.node.append(c("div",{},this.words.spellOutCards(t)));this.node.children.length>Tt;)this.node.firstChild?.remove()}forget(){this.node.replaceChildren()}},z=class{node=c("div",{class:"toast",hidden:""});alarm;constructor(e){this.alarm=new y(e)}show(e,t=""){k(this.node,e),this.node.dataset.tone=t,this.node.hidden=!e,t==="bad"?this.alarm.set(3e3+50*e.length,()=>this.show("")):this.alarm.cancel()}};var Pt=[60,30,10,5],X=class{constructor(e,t,i){this.view=e;this.table=t;this.speech=new J(e.words),this.sound=new q(i),this.toast=new z(i),this.banner=new z(i),this.banner.node.classList.add("banner")}view;table;speech;toast;banner;sound;last;health="connected";seconds=0;tell(e,t="bad"){this.toast.show(e,t),t!=="award"&&this.speech.say(e),e&&t==="bad"&&this.sound.play("refusal")}scene(e){let t=this.last;this.last=e,this.sound.isOn=e.settings.sound,!(!t||t===e)&&(e.board&&!be(e.board).length&&this.speech.forget(),e.deal_serial===t.deal_serial&&e.news?.n!==t.news?.n&&this.news(e,t),e.notice?.n!==t.notice?.n&&(this.tell(e.notice?.text??"",e.notice?.tone),e.notice?.card&&e.notice.tone==="bad"&&this.view.cards.shake(e.notice.card)),e.coach&&e.coach.text!==t.coach?.text&&!e.coach.slider&&this.speech.say(e.coach.text),e.panel&&e.panel.id!==t.panel?.id&&(this.speech.say(e.panel.title),e.panel.kind==="won"&&!t.panel&&(Ge(this.table),this.sound.play("win"))))}link(e){if(e===this.health)return;this.health=e;let t=e==="connected"?"":this.view.words.say(`browser.${e}`);this.banner.show(t,e),this.speech.say(t)}time(e){let t=Math.ceil(e/1e3);Pt.some(i=>t<=i&&i<this.seconds)&&t&&this.speech.say(this.view.words.say("browser.seconds_left",{seconds:t})),t&&t<this.seconds&&e<=j&&this.sound.play("tick"),this.seconds=t}news({news:e,board:t},i){if(!e||!t||!i.board)return;let o=new Set(be(i.board)),r=e.said?be(t).filter(d=>!o.has(d)):[];this.speech.say(e.said,...r.map(d=>this.view.words.say("browser.turned_up",{card:this.view.words.cardName(d)})),...e.awards.map(([d,l])=>this.view.words.say("browser.points",{points:d,reason:l})),e.awards.length?this.view.words.say("browser.score_is",{score:this.view.words.figure(t.score)}):"");let a=e.awards.reduce((d,[l])=>d+l,0),n=e.pile&&this.view.layout&&E(this.view.layout,e.pile);a>0&&this.sound.play("points"),a&&n&&Fe(this.view.node,a,n,this.view.words)}},be=s=>s.piles.flatMap(e=>e.cards.flatMap(t=>t.face??[]));var Y=class{constructor(e,t){this.view=e;this.sender=t}view;sender;get canMove(){return this.sender.canMove()}canGrab({card:e,pile:t,index:i}){return!e?.face||e.down||!t.grab||this.view.prediction?.lifted.has(e.id)||t.dim&&!this.isAhead?!1:t.grab==="run"||i===t.cards.length-1}click({card:e,pile:t}){let i=this.view.prediction;if(!(!this.canMove||!i))if(t.draws)this.sender.move("draw",i.board.draw||this.isAhead?{kind:"draw"}:void 0);else{if(!e||i.lifted.has(e.id))return;!e.face||e.down?this.isAhead||this.sender.tell(this.view.words.say("browser.is_face_down")):e.click&&!i.touched.has(e.click)?this.sender.move(e.face,{kind:"move",card:e.id,to:e.click}):this.sender.move(e.face,this.isAhead?{kind:"lift",card:e.id}:void 0)}}drop(e,t){let{card:i}=e;if(!this.canMove||!i?.face||t.target===void 0)return;let r=this.legalDestination(e,t)??(this.isAhead?t:void 0);this.sender.move(`${i.face}>${t.target}`,r&&{kind:"move",card:i.id,to:r.id})}pileUnder(e,t){let i=this.view.layout;if(!i)return;let o=t.width*t.height,r=l=>we(t,i.zone(l))/o;if(we(t,e)/o>.6)return;let a=this.piles.filter(l=>l.target!==void 0&&l.id!==e.pile.id&&r(l)>0).sort((l,p)=>r(p)-r(l)),[n]=a,d=n&&r(n)>.3?n:void 0;return this.isAhead&&n&&r(n)>.5?n:a.find(l=>this.legalDestination(e,l))??d}lightTargets(e,t){let i=this.view.layout;if(!i)return;let o=e&&t&&this.legalDestination(e,t),r=(e?.card?.to??[]).map(a=>E(i,a));this.view.ring("target",r),this.view.ring("chosen",o?[E(i,o.id)]:[])}legalDestination({card:e},t){return this.piles.find(i=>i.target===t.target&&e?.to?.includes(i.id))}mayFit(e,t){let i=this.view.prediction?.touched;return!!(this.legalDestination(e,t)||i?.has(t.id)||i?.has(e.pile.id))}get piles(){return this.view.prediction?.board.piles??[]}get isAhead(){return!!this.view.prediction?.isAhead}};var Z=class{constructor(e,t){this.moves=e;this.selected=t}moves;selected;picksUp=!1;toggled;click(e){let{moves:t,selected:i}=this,o=i.spot;this.toggled=void 0,e?o&&e.card?.id===o.card?.id?(this.toggled=e.card?.id,i.putBack()):o&&this.picksUp&&this.isAimedAt(o,e)?(i.release(),t.drop(o,e.pile)):this.picksUp&&t.canGrab(e)?(this.toggled=e.card?.id,i.pickUp(e)):(i.release(),t.click(e)):i.putBack()}clickAgain(e){!this.picksUp||!e.card||e.card.id!==this.toggled||(this.selected.release(),this.moves.click(e))}isAimedAt(e,t){return t.pile.target===void 0||t.pile.id===e.pile.id?!1:this.moves.mayFit(e,t.pile)||!this.moves.canGrab(t)}};var We=500,Ct={mouse:8,finger:20},Q=class{shouldIgnore=!1;repeater;add(e,t){this.shouldIgnore=e&&(this.repeater?t!==this.repeater:!this.shouldIgnore),this.shouldIgnore||(this.repeater=t)}},ee=class{constructor(e,t,i){this.host=e;this.repeaterAt=t;let o={signal:i,capture:!0};S(window,["pointerdown"],o,r=>this.press(r)),S(window,["pointercancel"],o,()=>this.forget()),S(window,["pointerup"],o,r=>{r.pointerId===this.down?.pointerId&&(this.up=r)}),S(window,["mousedown","click","dblclick"],o,r=>{let a=this.hasChanged||L(r).closest("button, a");this.shouldIgnore&&r.detail&&a&&(r.preventDefault(),r.stopImmediatePropagation())})}host;repeaterAt;run=new Q;down;up;pressed;hasChanged=!1;get shouldIgnore(){return this.run.shouldIgnore}forget(){this.down=this.up=void 0}press(e){let t=e.button===0&&this.follows(e),i=e.composedPath().includes(this.host);this.run.add(t,i?this.repeaterAt(e):void 0),this.hasChanged=L(e)!==this.pressed,this.pressed=L(e),this.forget(),i&&e.button===0&&(this.down=e)}follows({screenX:e,screenY:t,timeStamp:i,pointerType:o}){let{down:r,up:a}=this;if(!r||!a||i-a.timeStamp>We)return!1;let n=Ct[o==="mouse"?"mouse":"finger"];return[r,a].some(d=>Math.hypot(d.screenX-e,d.screenY-t)<=n)}},te=class{run=new Q;last={key:"",timeStamp:0};shouldIgnore({key:e,timeStamp:t,repeat:i},o){let r=e===this.last.key&&t-this.last.timeStamp<=We;return this.last={key:e,timeStamp:t},i&&!o?!0:(this.run.add(i||r&&(e==="Enter"||e===" "),o),this.run.shouldIgnore)}};var _t={ArrowLeft:0,ArrowRight:0,ArrowUp:-.15,ArrowDown:.15,PageUp:-.85,PageDown:.85," ":.85,Home:-1e3,End:1e3},H=s=>s.matches("textarea, input:not([type=range])");function xe({key:s,code:e,ctrlKey:t,metaKey:i,altKey:o}){if(!(!(t||i)||o))return(/^[ -~]$/.test(s)?s:e.replace("Key","")).toLowerCase()}var ye=s=>xe(s)==="s"&&!s.shiftKey,ke=s=>_t[s];var Ot="data-lm-suppress-shortcuts",It=".panel, .coach :is(p, input)",zt=["pointerdown","mousedown","click","auxclick","dblclick","dragstart"];function Ke(s,e,t){let i=d=>d.composedPath().includes(s),o=()=>s.shadowRoot?.activeElement,r=!1,a=()=>(r&&document.activeElement===document.body&&e.focus(),!!o()),n={signal:t,capture:!0};S(window,["pointerdown","focusin"],n,d=>{r=i(d)}),S(window,["keydown","keypress","keyup"],n,d=>{a()&&(s.toggleAttribute(Ot,!ye(d)),!ye(d)&&(d.stopImmediatePropagation(),d.type==="keydown"&&e.keyDown(d,o()??s)))}),S(window,["beforeinput","paste","cut","copy"],n,d=>{a()&&(d.stopImmediatePropagation(),!i(d)&&d.type!=="copy"&&d.preventDefault())}),S(s,zt,{signal:t},d=>{d.type==="click"&&L(d).matches("a[download]")||d.stopPropagation()}),S(s,["mousedown"],{signal:t},d=>{L(d).closest(It)||(d.preventDefault(),e.focus())}),S(s,["contextmenu"],{signal:t},d=>{d.stopPropagation();let l=L(d),p=l.closest(".panel")&&String(getSelection());H(l)||l.matches("a, img")||p||d.preventDefault()})}var Ht={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},ie=class{constructor(e,t,i){this.view=e;this.moves=t;this.selected=i}view;moves;selected;cursor;keyed;press(e,t){let{cursor:i}=this,o=Ht[e];if(e==="Escape"&&this.selected.spot)this.selected.putBack();else if(o&&t)this.cursor=(i&&this.nearest(i,o))??i;else if((e==="Enter"||e===" ")&&t&&i)this.actOn(i,e===" ");else if(!this.pressPileKey(e.toLowerCase()))return!1;return this.view.cards.finishDealing(),this.draw(),!0}drawsFrom(e){let i=e==="Enter"||e===" "?this.cursor:this.spotFor(e.toLowerCase());return i?.pile.draws?i.pile:void 0}draw(){let{layout:e}=this.view,t=this.stops(),i=this.cursor,o=n=>i&&n.pile.id===i.pile.id&&n.index===i.index,r=i&&e&&E(e,i.pile.id),a=i?.pile.fan==="down"?t.find(o):void 0;this.cursor=a??r??(i&&this.nearest(i))??t[0],this.view.ring("cursor",[this.cursor]),m(this.view.node,"aria-activedescendant",this.cursor&&D(this.cursor))}stops(){let e=i=>i.index===i.pile.cards.length-1;return(this.view.layout?.spots??[]).filter(i=>e(i)||i.pile.fan==="down"&&i.card?.face)}nearest(e,t){let i=r=>{let[a,n]=[r.x-e.x,r.y-e.y];if(!t)return Math.hypot(a,n);let d=a*t[0]+n*t[1],l=Math.abs(a*t[1]+n*t[0]),p=r.pile.fan==="down"&&e.pile.fan==="down";return p&&t[1]&&l>e.width/2?1/0:d>0?d+l*(p&&t[0]?.1:3):1/0};return this.stops().filter(r=>i(r)<1/0).sort((r,a)=>i(r)-i(a))[0]}actOn(e,t){let i=this.selected.spot;i?.pile.id===e.pile.id?this.selected.putBack():i&&!e.pile.draws?(this.selected.release(),this.moves.drop(i,e.pile)):t&&this.moves.canGrab(e)?this.pickUp(e,!1):(this.selected.release(),this.moves.click(e))}pickUp(e,t){this.keyed=t?e.card?.id:void 0,this.selected.pickUp(e)}spotFor(e){let t=this.view.prediction?.lifted,i=({card:o})=>o&&t?.has(o.id);return this.stops().findLast(o=>o.pile.key===e&&!i(o))}pressPileKey(e){let t=this.spotFor(e);if(!t)return!1;this.cursor=t;let i=this.selected.spot;return i&&!t.pile.draws?this.putDown(i,t):t.pile.fan&&this.moves.canGrab(t)?this.pickUp(t,!0):t.pile.target===void 0&&this.actOn(t,!1),!0}putDown(e,t){let i=this.stops().filter(r=>r.pile.id===e.pile.id),o=this.keyed===e.card?.id?i.reverse():[e];if(this.selected.release(),t.pile.id===e.pile.id)this.moves.click(o.find(r=>r.card?.click)??e);else{let r=o.findLast(a=>this.moves.legalDestination(a,t.pile));this.moves.drop(r??e,t.pile)}}};var Ue={ms:220,cardWidths:.25};function Ve(s,e){let{view:t,moves:i,selected:o,clicks:r,doubles:a}=s,{node:n,cards:d}=t,l,p=(f,h)=>n.addEventListener(f,h,{signal:e,passive:!1}),u=({spot:f,from:h},w)=>{let[g,x]=t.pointOf(w),[C,T]=[g-h[0],x-h[1]],O={...f,x:f.x+C,y:f.y+T};return{now:t.find(f.card?.id),carried:O,distance:Math.hypot(C,T)}},v=()=>{l=void 0,d.letGo(),i.lightTargets(o.spot)};p("pointerdown",f=>{if(f.button!==0||l||(n.focus({preventScroll:!0}),!i.canMove))return;let h=t.spotUnder(f);if(h&&d.finishDealing(),!h||h.pile.draws){a.shouldIgnore||r.click(h);return}let w=t.pointOf(f);l={pointer:f.pointerId,spot:h,from:w,since:f.timeStamp,isDragging:!1},n.setPointerCapture(f.pointerId),i.canGrab(h)&&!o.spot&&!a.shouldIgnore&&(d.carry(t.runFrom(h),0,0),i.lightTargets(h))}),p("mousedown",f=>{f.preventDefault(),n.focus({preventScroll:!0})}),p("touchstart",f=>{l&&i.canGrab(l.spot)&&f.cancelable&&f.preventDefault()}),p("pointermove",f=>{if(l?.pointer!==f.pointerId)return;let{now:h,carried:w,distance:g}=u(l,f);l.isDragging||=g>5,!(!h||!i.canGrab(h)||!i.canMove||o.spot&&!l.isDragging)&&(d.carry(t.runFrom(h),w.x-h.x,w.y-h.y),i.lightTargets(h,i.pileUnder(h,w)))}),p("pointerup",f=>{if(l?.pointer!==f.pointerId)return;let{now:h,carried:w,distance:g}=u(l,f),x=f.timeStamp-l.since<Ue.ms&&g<Ue.cardWidths*w.width,C=!l.isDragging||x,{spot:T}=l,O=t.prediction;if(v(),C)a.shouldIgnore?h&&r.clickAgain(h):(h||!T.card)&&r.click(h??T);else{a.forget(),o.release();let R=h&&i.canGrab(h)&&i.pileUnder(h,w);R&&i.drop(h,R)}t.prediction===O&&t.draw()}),p("lostpointercapture",f=>{l?.pointer!==f.pointerId||f.target!==n||(v(),t.draw())})}var se=class{constructor(e,t,i){this.view=e;this.moves=t;this.speak=i}view;moves;speak;taken;get spot(){let{taken:e}=this,t=this.view.find(e?.card?.id);return t&&t.pile.id===e?.pile.id&&t.card?.face===e.card?.face&&this.moves.canMove&&this.moves.canGrab(t)?t:void 0}pickUp(e){this.moves.canMove&&(this.taken=e,this.speak(this.view.words.say("browser.picked_up",{card:this.view.words.cardName(e.card?.face)})),this.draw())}putBack(){this.release()&&this.speak(this.view.words.say("browser.put_back"))}release(){let{spot:e}=this;return this.taken=void 0,this.light(),e}draw(){this.spot?this.light():this.taken&&this.release()}light(){this.view.ring("picked",[this.spot]),this.moves.lightTargets(this.spot)}};var Bt={pause:"M8.5 5v14M15.5 5v14",play:"M8 5v14l11-7Z",previous:"M6 6v12M18 6v12l-8-6Z",next:"M18 6v12M6 6v12l8-6Z",undo:"M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10H9",redo:"m16 5 4 4-4 4M20 9H10a5 5 0 0 0 0 10h5",full_screen:"M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",hint:"M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6.5a6 5.5 0 0 1 12 0c0 3.5-3 4.5-3 6.5Z",hand_in:"M12 15V4M8 8l4-4 4 4M4 14v6h16v-6",delete:"M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",menu:"M4 6h16M4 12h16M4 18h16",help:"M8.5 8.5a3.5 3.5 0 1 1 5.5 3c-1.3.9-2 1.5-2 3M12 19h0"};function _(s,e){let{id:t,label:i,icon:o,key:r,style:a=""}=s,n=o&&Bt[o],d=c("button",{type:"button",class:`${a} ${o?"icon":""}`,"data-button":t,"data-repeats":s.repeats?t:void 0,"aria-keyshortcuts":r,"aria-label":n?i:void 0,title:r?`${i} (${r.length>1?r:r.toUpperCase()})`:n&&i},n?b("svg",{viewBox:"0 0 24 24","aria-hidden":"true"},b("path",{d:n})):i);return je(d,s),d.onclick=()=>d.ariaDisabled!=="true"&&e(s),d}var re=s=>s.closest("[data-repeats]")?.dataset.repeats;function je(s,e){m(s,"aria-disabled",e.enabled?void 0:"true")}var oe=class{constructor(e,t){this.press=e;t.name(this.node,"browser.controls")}press;node=c("div",{class:"controls",role:"group"});drawn=new Map;draw(e){let t=new Map;for(let i of e){let o=JSON.stringify({...i,enabled:void 0}),r=this.drawn.get(o)??_(i,this.press);je(r,i),t.set(o,r)}for(let[i,o]of this.drawn)t.has(i)||o.remove();[...t.values()].forEach((i,o)=>{let r=this.node.children[o]??null;r!==i&&this.node.insertBefore(i,r)}),this.drawn=t}};var ne=class{constructor(e,t,i,o){this.board=e;this.keyboard=t;this.panel=i;this.offer=o}board;keyboard;panel;offer;doubles=new te;keyDown(e,t){let{key:i,ctrlKey:o,metaKey:r,altKey:a,shiftKey:n}=e,d=this.doubles.shouldIgnore(e,this.repeater(i,t)),l=o||r||a;if(e.isComposing||Nt(i,t)&&(H(t)||!l))return!1;if(i==="Enter"&&(l||n))return!0;if(l)return this.command(e);let p=this.controlFor(i),u=i.length===1||i==="Enter"||i==="Escape";if(d&&u)return!0;if(qe(i,t))return!1;let v=this.panel.isOpen?this.panel.pressKey(i):this.keyboard.press(i,t===this.board);return!v&&p&&this.offer.press(p),v||!!p||this.scroll(i,t)}command(e){let t=xe(e);if(t!=="z"&&t!=="y")return t==="a";let i=t==="z"&&!e.shiftKey?"undo":"redo",o=this.offer.controls().find(r=>r.id===i);return o&&this.offer.press(o),!0}controlFor(e){return this.offer.controls().find(t=>t.key===e.toLowerCase())}repeater(e,t){if(qe(e,t))return re(t);let i=this.controlFor(e);return i?.repeats?i.id:this.panel.isOpen?void 0:this.keyboard.drawsFrom(e)?.id}scroll(e,t){let i=ke(e),o=t.matches(".coach p")?t:this.panel.scroller;return i&&o?.scrollBy(0,i*o.clientHeight),i!==void 0}},qe=(s,e)=>s==="Enter"?e.matches("button, a"):s===" "&&e.matches("button");function Nt(s,e){return s==="Escape"||H(e)&&s.startsWith("Page")?!1:e.matches("[type=range]")?s!==" "&&ke(s)!==void 0:e.matches(s==="Enter"?"select, textarea":"input, select, textarea")}var Xe="solitaire-widget last seen",Je="solitaire-widget visitor";function Ye(s){try{return JSON.parse(localStorage.getItem(s)??"null")}catch{return null}}function Ze(s,e){try{localStorage.setItem(s,JSON.stringify(e))}catch{}}function B(){let s=Ye(Xe);return Array.isArray(s)?s.filter(Boolean):[]}function Qe(){let s=Ye(Je);if(typeof s=="string"&&/^[0-9a-f]{32}$/.test(s))return s;let e=crypto.getRandomValues(new Uint8Array(16)),t=Array.from(e,i=>i.toString(16).padStart(2,"0")).join("");return Ze(Je,t),t}var ae=class{game;movesAfter=0;moves=[];addMove(e,t,i,o){(o||e.game_id!==this.game)&&this.restart(e),this.moves.push([t,i])}record(e,t,i){let{game_id:o,news:r}=e;if(!o||!r||!e.open)return;o!==this.game&&this.restart(e);let a=B();if(a.some(l=>l.game===o&&l.events>r.n))return;let n={game:o,events:r.n,ms_left:t,is_exact:i,moves_after:this.movesAfter,moves:this.moves},d=a.filter(l=>l.game!==o);Ze(Xe,[n,...d].slice(0,4))}restart(e){this.game=e.game_id,this.movesAfter=e.news?.n??0,this.moves=[]}};var et=s=>JSON.parse(JSON.stringify(s??{},(e,t)=>t??void 0)),N=new Map,tt=1e3,Rt=16e3,$t=4e3,de=class{constructor(e,t,i){this.model=e;this.page=t;this.signal=i;this.scene=et(e.get("scene"));let o=this.scene.model;this.isFirstView=!N.get(o),N.set(o,(N.get(o)??0)+1),this.alarm=new y(i),this.kernel=e.widget_manager?.kernel??void 0;let r=()=>this.receive(),a=()=>this.checkComm(),n=()=>this.isConnected?this.hello(!0):t.changed();e.on("change:scene",r),e.on("comm_live_update",a),this.kernel?.connectionStatusChanged?.connect(n),addEventListener("pagehide",()=>this.setLeft(!0),{signal:i}),addEventListener("pageshow",()=>this.setLeft(!1),{signal:i}),i.addEventListener("abort",()=>{e.off("change:scene",r),e.off("comm_live_update",a),this.kernel?.connectionStatusChanged?.disconnect(n),N.set(o,(N.get(o)??1)-1),this.setLeft(!0)}),a()}model;page;signal;scene;hasLeft=!1;pending=[];client=Math.random().toString(36).slice(2,12);count=0;lastAnswered=0;commIsDead=!1;wasSilent=!1;isFirstView;kernel;alarm;get health(){if(this.commIsDead)return"gone";let e=this.waited();return!this.isConnected||e>=this.timeoutMs?"silent":e>=tt?"waiting":"connected"}get hasFirstReply(){return this.lastAnswered>0}hello(e=this.isFirstView&&!this.count){this.send({kind:"hello",is_returning:e,languages:globalThis.navigator?.languages?.join(),visitor:this.scene.wants_visitor?Qe():void 0,last_seen:B()})}send(e,t){let i=++this.count;this.pending.push({n:i,intent:e,guess:t,sentAt:performance.now()});try{let{client:o,lastAnswered:r}=this;this.model.send({...e,n:i,client:o,last_answered:r,deal_serial:this.scene.deal_serial})}catch{this.commIsDead=!0}this.update()}setLeft(e){this.hasLeft=e,e?this.send({kind:"bye",ms_left:this.page.msLeft()}):this.hello(!1)}get isConnected(){return(this.kernel?.connectionStatus??"connected")==="connected"}get timeoutMs(){return this.lastAnswered||this.kernel?Rt:$t}waited(){let[e]=this.pending;return e?performance.now()-e.sentAt:0}receive(){let e=et(this.model.get("scene"));if(!(e.serial>this.scene.serial))return;this.scene=e,this.commIsDead=!1,this.lastAnswered=e.answered[this.client]??this.lastAnswered,this.pending=this.pending.filter(({n:i})=>i>this.lastAnswered),!e.viewers.includes(this.client)&&!this.hasLeft&&!this.pending.length?this.hello(!1):this.update()}update(){if(this.signal.aborted)return;let e=this.waited(),t=[tt,this.timeoutMs].find(o=>o>e);this.pending.length&&t?this.alarm.set(t-e+5,()=>this.update()):this.alarm.cancel(),this.page.changed();let i=this.health==="silent"&&!this.wasSilent;this.wasSilent=this.health==="silent",i&&this.isConnected&&this.send({kind:"bye",ms_left:this.page.msLeft()})}async checkComm(){if(this.scene.model)try{let e=await this.model.widget_manager?.get_model?.(this.scene.model);this.commIsDead=e?.comm_live===!1,this.update()}catch{}}};var le=class{constructor(e){this.press=e;this.slider.oninput=()=>{this.hasSlid=!0,this.sendSlide()}}press;title=c("strong");text=c("p",{tabindex:"0"});slider=c("input",{type:"range",min:"0"});steps=c("div",{class:"steps",role:"img"});node=c("div",{class:"coach",hidden:"",tabindex:"-1"},this.title,this.slider,this.steps,this.text);coach;isAnswered=!0;hasSlid=!1;draw(e,t){this.coach=e,this.isAnswered=t,this.node.hidden=!e,k(this.title,e?.title??""),k(this.text,e?.text??""),this.drawSteps(e?.steps),this.slider.hidden=!e?.slider,e?.slider&&(m(this.slider,"aria-label",e.slider.button.label),m(this.slider,"max",String(e.slider.most)),this.hasSlid?queueMicrotask(()=>this.sendSlide()):t&&(this.slider.value=String(e.slider.value)))}drawSteps(e){this.steps.hidden=!e,this.node.classList.toggle("lesson",!!e),this.node.classList.toggle("won",!!e?.won),e&&(m(this.steps,"aria-label",e.label),this.steps.replaceChildren(...e.passed.map((t,i)=>c("i",{class:`${t?"passed":""} ${i===e.at?"here":""}`}))))}sendSlide(){!this.hasSlid||!this.isAnswered||!this.coach?.slider||(this.hasSlid=!1,this.press(this.coach.slider.button,{value:this.slider.value}))}};function Me(s,e,t){switch(s.type){case"text":return c("p",{},s.text);case"warning":return c("p",{class:"warning"},s.text);case"heading":return c("h3",{},s.text);case"code":return Ft(s.text,t);case"image":return c("img",{src:s.url,alt:s.text});case"download":return c("a",{href:Dt(s.text),download:s.name},s.label);case"offer":return c("div",{class:"offer"},c("span",{},s.text,...s.detail?[c("small",{},s.detail)]:[]),_(s.button,e),...s.delete?[_(s.delete,e)]:[]);case"sample":return c("div",{class:"sample"},M("back"),...s.items.map(it));case"columns":return c("div",{class:"columns"},...s.blocks.map(i=>Me(i,e,t)));case"figure":return c("p",{class:"figure"},`${s.label} `,c("strong",{},s.text));case"list":return c("ul",{},...s.items.map(i=>c("li",{},i)));case"table":return c("table",{},c("thead",{},Se("th",s.header)),c("tbody",{},...s.rows.map(i=>Se("td",i))),...s.footer.length?[c("tfoot",{},Se("td",s.footer))]:[]);case"fields":return c("div",{class:"fields"},...s.fields.map(i=>Gt(i,e)));case"tiles":return c("div",{class:"tiles"},...s.tiles.map(i=>Wt(i,e)))}}function Dt(s){let e=Array.from(new TextEncoder().encode(s),t=>String.fromCharCode(t));return`data:application/json;base64,${btoa(e.join(""))}`}function Ft(s,e){let t=c("textarea",{readonly:"",rows:"3","aria-label":e.say("browser.code")},s),i=c("button",{type:"button",class:"copy"},e.say("browser.copy"));return i.onclick=async()=>{t.select(),(await navigator.clipboard?.writeText(s).then(()=>!0,()=>!1)||document.execCommand("copy"))&&(i.textContent=e.say("browser.copied"))},c("div",{class:"buttons"},t,i)}function Se(s,e){return c("tr",{},...e.map(t=>c(s,{},t)))}function Gt({name:s,label:e,value:t,hint:i,long:o,options:r,changed:a},n){let d=r?c("select",{name:s},...r.map(([l,p])=>c("option",{value:l},p))):c(o?"textarea":"input",{name:s,placeholder:i,autocomplete:"off",spellcheck:"false"});return d.value=t,d.oninput=()=>{a&&r||d.setAttribute("data-edited",""),a&&n(a)},c("label",{class:o?"long":void 0},c("span",{},e),d)}function Wt({title:s,text:e,look:t,faces:i,buttons:o},r){return c("div",{class:"tile","data-look":t,role:"group","aria-label":s},c("div",{class:"fan"},...i.map(it)),c("h3",{},s),c("p",{},e),c("div",{class:"buttons"},...o.map(a=>_(a,r))))}function it(s){let e=M(`face-${s}`);return e.style.color=`var(--ink-${s[1]})`,e}var Kt=6,ce=class{sign=c("span");node=c("div",{class:"more","aria-hidden":"true"},this.sign);observer=new ResizeObserver(()=>this.draw());box=null;constructor(e,t){e.follow(()=>k(this.sign,e.say("browser.more"))),this.sign.onclick=()=>this.box?.scrollBy(0,.8*this.box.clientHeight),t.addEventListener("abort",()=>this.observer.disconnect())}watch(e){if(this.observer.disconnect(),this.box=e,!!e){e.addEventListener("scroll",()=>this.draw());for(let t of[e,...e.children])this.observer.observe(t);this.draw()}}draw(){let{scrollHeight:e=0,scrollTop:t=0,clientHeight:i=0}=this.box??{};this.node.classList.toggle("shown",e-t-i>Kt)}};var Ut=500,Vt=1e3,pe=class{constructor(e,t,i){this.press=e;this.words=t;this.settling=new y(i),this.more=new ce(t,i)}press;words;node=c("div",{class:"veil",hidden:""});panel;drawn;readyAt=0;settling;more;get isOpen(){return!!this.panel}get scroller(){return this.node.querySelector(".blocks")}draw(e){let t=JSON.stringify(e);if(t===this.drawn)return!1;let i=e?.id!==this.panel?.id,o=i?[]:this.inputs().filter(n=>n.hasAttribute("data-edited")),r=i?void 0:this.focusedSelector(),a=i?0:this.scroller?.scrollTop??0;this.drawn=t,this.panel=e,this.node.hidden=!e,this.node.className=`veil ${e?.kind??""} ${i?"entering":""}`,this.node.replaceChildren(...e?this.build(e):[]);for(let n of o)this.inputs().find(({name:d})=>d===n.name)?.replaceWith(n);return a&&this.scroller?.scrollTo(0,a),this.more.watch(this.scroller),r&&this.node.querySelector(r)?.focus({preventScroll:!0}),i&&this.settle(e),i&&!!e}focus(){let e=this.node.matches(".aside")?".peek":".panel";this.node.querySelector(e)?.focus({preventScroll:!0})}pressKey(e){if(e==="Enter")return performance.now()<this.readyAt||this.node.querySelector("button.primary")?.click(),!0;let t=this.panel?.buttons.find(i=>i.key?.toLowerCase()===e.toLowerCase());return t?(this.pressWithValues(t),!0):!1}settle(e){let t=e&&st(e)?Ut:0,i=e?.kind==="won"?Vt:t;this.readyAt=performance.now()+t,this.node.toggleAttribute("data-settling",!!i),i?this.settling.set(i,()=>this.node.removeAttribute("data-settling")):this.settling.cancel()}pressWithValues=e=>{this.press(e,Object.fromEntries(this.inputs().map(({name:t,value:i})=>[t,i])))};inputs(){return[...this.node.querySelectorAll("[name]")]}focusedSelector(){let e=this.node.querySelector(":focus"),t=["name","data-button"].find(i=>e?.hasAttribute(i));return t&&`[${t}="${e?.getAttribute(t)}"]`}build(e){let t=this.pressWithValues,i=e.buttons.map(l=>_(l,t)),o=i.filter(l=>l.matches(".link")),r=i.filter(l=>!o.includes(l));o.length&&r.push(c("div",{class:"links"},...o));let a=e.blocks.map(l=>Me(l,t,this.words)),n=c("div",{class:"panel",role:"dialog",tabindex:"-1","aria-label":e.title},c("h2",{},e.title),c("div",{class:"blocks",tabindex:"0"},...a),this.more.node,c("div",{class:"buttons"},...r));if(n.dataset.panel=e.id,!st(e))return[n];let d=c("button",{type:"button",class:"peek"},this.words.say("browser.see_table"));return d.onclick=()=>{let l=this.node.classList.toggle("aside");d.textContent=this.words.say(l?"browser.see_result":"browser.see_table"),this.focus()},[n,d]}},st=({kind:s})=>s==="closing"||s==="won";function ot(s,e,{board:t,settings:i}){let{backs:o,inks:r,fourInks:a}=FROM_PYTHON,n=t?.look??"felt",d=jt()?"dark":"light";m(s,"data-theme",i.theme==="auto"?d:i.theme),m(s,"data-look",n),m(s,"data-size",i.size),s.classList.toggle("bare",!t);let l=i.card_back==="auto"?o[n]:i.card_back;m(e,"href",`#back-${l}`);for(let[p,u]of Object.entries(i.four_colour?a:r))s.style.setProperty(`--ink-${p}`,u)}var rt=()=>matchMedia("(prefers-color-scheme: dark)");function jt(){let{dataset:s,classList:e}=document.body;if(s.jpThemeLight)return s.jpThemeLight==="false";let t=document.documentElement.getAttribute("theme");if(t==="dark"||t==="light")return t==="dark";if(e.contains("vscode-high-contrast-light"))return!1;if(e.contains("vscode-high-contrast"))return!0;let i=o=>[o,`${o}-theme`,`theme-${o}`,`vscode-${o}`].some(r=>e.contains(r));return i("dark")||!i("light")&&rt().matches}function nt(s,e){let t=new MutationObserver(s);t.observe(document.body,{attributeFilter:["class","data-jp-theme-light"]}),t.observe(document.documentElement,{attributeFilter:["theme"]});let i=rt();i.addEventListener("change",s),e.addEventListener("abort",()=>{t.disconnect(),i.removeEventListener("change",s)})}function at(s,e){if(window.parent===window)return;let t=()=>{let i=Math.min(outerHeight||1/0,screen.availHeight)-90,o=document.getElementById("jupyter-config-data");s.style.setProperty("--window",o?`min(100svh, ${i}px)`:`${i}px`)};t(),addEventListener("resize",t,{signal:e})}var he=class{phrases=FROM_PYTHON.words;written="";labels=[];use(e){let t=JSON.stringify(e)??"";if(t!==this.written){this.written=t,this.phrases=e??FROM_PYTHON.words;for(let i of this.labels)i()}}follow(e){this.labels.push(e),e()}name(e,t){this.follow(()=>m(e,"aria-label",this.say(t)))}say(e,t={}){return(this.phrases[e]??e).replace(/\{(\w+)\}/g,(o,r)=>String(t[r]))}cardName(e){if(!e)return this.say("browser.face_down");let t=this.say(`game.rank.${"A23456789TJQK".indexOf(e.charAt(0))+1}`);return this.say("game.card",{rank:t,suit:this.say(`game.suit.${e[1]}`)})}spellOutCards(e){return e.replace(/(10|[2-9AJQK])([♣♦♥♠])/g,(t,i,o)=>this.cardName(i.replace("10","T")+"CDHS"["\u2663\u2666\u2665\u2660".indexOf(o)]))}figure(e){let t=String(Math.abs(e)),o=t.length>=Number(this.say("number.fewest_digits_grouped"))?this.say("number.thousands"):"";return(e<0?"\u2212":"")+t.replace(/\B(?=(\d{3})+$)/g,()=>o)}};var dt={kind:"hide"},lt={id:"full_screen",icon:"full_screen",enabled:!0},fe=class{constructor(e,t,i){this.host=t;this.link=new de(e,{changed:()=>this.draw(),msLeft:()=>this.countdown.msLeft},i),this.view=new W(this.words,()=>{d.draw(),n.draw(),o.draw()},i);let o=new K(this.view);this.view.node.append(o.node),this.reporter=new X(this.view,this.node,i),this.controls=new oe(this.press,this.words),this.panel=new pe(this.press,this.words,i),this.coach=new le(this.press);let r=()=>this.link.send({kind:"time_up"});this.countdown=new U(()=>this.tick(),r,i);let a=new Y(this.view,{canMove:()=>this.canMove(),move:(w,g)=>this.move(w,g),tell:w=>this.reporter.tell(w)}),n=new se(this.view,a,w=>this.reporter.speech.say(w)),d=new ie(this.view,a,n);this.clicks=new Z(a,n);let{toast:l,banner:p,speech:u}=this.reporter,v=c("div",{class:"stage"},this.view.node),f=c("div",{class:"messages"},l.node,p.node);this.node.append(this.scoreboard.node,this.coach.node,v,f),this.node.append(this.panel.node,this.controls.node,u.node);let h=new ee(t,w=>this.repeaterAt(w),i);Ve({view:this.view,moves:a,selected:n,clicks:this.clicks,doubles:h},i),this.listenToKeys(d,i),at(this.node,i),nt(()=>this.draw(),i),this.words.name(this.node,"browser.table"),document.addEventListener("visibilitychange",()=>this.recordLastSeen(),{signal:i}),this.link.hello()}host;node=c("div",{class:"table",role:"group"});back=b("use",{id:"back"});words=new he;recorder=new ae;link;view;clicks;countdown;reporter;controls;panel;coach;scoreboard=new V(this.words);listenToKeys(e,t){let{link:i,node:o}=this,r=new ne(this.view.node,e,this.panel,{controls:()=>i.scene.controls.filter(n=>n.enabled||i.pending.length),press:n=>this.press(n)}),a=(n,d)=>{n.ctrlKey||n.metaKey||n.altKey||o.classList.add("by-keys"),r.keyDown(n,d)&&n.preventDefault()};Ke(this.host,{focus:()=>this.focus(),keyDown:a},t),o.addEventListener("pointerdown",()=>o.classList.remove("by-keys"),{signal:t})}focus(){this.panel.isOpen?this.panel.focus():this.view.node.focus({preventScroll:!0})}repeaterAt(e){let t=L(e),i=this.view.node.contains(t)?this.view.spotUnder(e)?.pile:void 0;return i?.draws?i.id:re(t)}get guesses(){return this.link.pending.flatMap(({guess:e})=>e??[])}get mustHideCards(){let{scene:e,hasFirstReply:t}=this.link;return!!e.clock?.running&&(this.isStopped||!t)}recordLastSeen(){let{scene:e,hasFirstReply:t,hasLeft:i}=this.link,o=document.visibilityState==="visible"||i||this.isStopped;t&&this.recorder.record(e,this.countdown.msLeft??0,o)}get isStopped(){let{health:e}=this.link;return e==="silent"||e==="gone"||this.guesses.some(t=>t.kind==="hide")}canMove(){return this.link.scene.open&&!this.isStopped&&this.countdown.msLeft!==0}move(e,t){this.reporter.toast.show(""),t&&this.reporter.sound.play("card");let i=!this.link.pending.some(({intent:r})=>r.kind==="move");this.recorder.addMove(this.link.scene,e,this.countdown.msLeft??0,i);let o=!t||t.kind==="lift";this.link.send({kind:"move",text:e,ms_left:this.countdown.msLeft,is_unpredicted:o},t)}press=(e,t)=>{if(e.id===lt.id){this.host.matches(":fullscreen")?document.exitFullscreen():this.host.requestFullscreen();return}(e.style==="primary"||this.panel.isOpen)&&this.node.scrollIntoView({block:"nearest"});let i=e.pauses&&this.countdown.isRunning?dt:void 0;this.link.send({kind:"press",text:e.id,values:t,ms_left:this.countdown.msLeft,last_seen:B(),has_hidden_cards:!!i},i)};draw(){let{scene:e,pending:t,health:i}=this.link;if(!e.serial)return;let o=!!this.host.shadowRoot?.activeElement;this.words.use(e.words),m(this.node,"lang",e.language),ot(this.node,this.back,e),this.clicks.picksUp=e.settings.click==="pick_up",this.countdown.set(e.clock,this.isStopped,!t.length),this.view.isLarge=e.settings.size==="large";let r=[...this.guesses,...this.mustHideCards?[dt]:[]];this.view.show(e.board?Ne(e.board,r):void 0,e.deal_serial),this.coach.draw(e.coach,!t.length);let a={...lt,label:this.words.say("browser.full_screen")};this.controls.draw([...e.controls,...document.fullscreenEnabled?[a]:[]]);let n=this.panel.draw(e.panel);this.view.node.inert=this.coach.node.inert=this.panel.isOpen,this.controls.node.inert=e.panel?.kind==="wide",this.reporter.scene(e),this.reporter.link(i),this.drawTime(),m(this.node,"data-pending",String(t.length)),m(this.node,"data-serial",String(e.serial)),o&&(n||!this.host.shadowRoot?.activeElement)&&this.focus()}drawTime(){let{board:e,clock:t}=this.link.scene,{msLeft:i=0,isRunning:o}=this.countdown;e&&this.scoreboard.draw(e,t,i),this.node.classList.toggle("urgent",o&&i<=j),this.reporter.time(o?i:0),this.recordLastSeen()}tick(){this.drawTime();let{scene:e,pending:t}=this.link;e.board&&!t.length&&$e(e.board,this.countdown.msLeft??0)&&this.link.hello()}};function qt({model:s,el:e}){let t=new AbortController,i=c("div",{class:"solitaire-widget"}),o=b("defs"),r=new fe(s,i,t.signal);return o.innerHTML=FROM_PYTHON.art,o.append(r.back),i.attachShadow({mode:"open"}).append(c("style",{},Pe+Te+Le+Ee+Ae),b("svg",{class:"art","aria-hidden":"true"},o),r.node),e.style.minWidth||="0",e.append(i),()=>{t.abort(),i.remove()}}var to={render:qt};export{to as default};
