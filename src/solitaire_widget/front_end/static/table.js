var Ve=`/* Cards and piles. --u is a hundredth of a card's width. */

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

/* Above a very small card, the number goes over the multiplier. */
@container table (width < 350px) {
  .label [data-number] {
    flex-direction: column-reverse;
    gap: 0;
    font-size: 10px;
  }
}

.low .label [data-number] {
  gap: 1px;
  font-size: max(9px, 19 * var(--u));

  &::before {
    width: 1.15em;
    font-size: max(8px, 0.75em);
    line-height: 1.15;
  }
}

.board.tiny {
  .label span {
    max-width: none;
    font-size: 9px;
  }

  .caption {
    display: none;
  }
}

.label.spent span {
  color: #ffffffd6;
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
.piles .key {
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
.piles .key {
  display: none;

  span {
    bottom: -5%;
    left: 90%;
    padding: 0 0.35em;
    border-radius: 4px;
    background: #0a5fa8;
  }
}

.by-keys:focus-within:not(:has(.reply:not([hidden]))) .piles .key {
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

.arrows .leader {
  stroke-width: 2;
}

:is(.notes div, .gauge dd.note):not(#none) {
  padding: 2px 0.4em;
  border: 2px solid #ff8a1f;
  border-radius: 7px;
  background: #fff;
  color: #11161e;
  font-size: 11px;
  font-weight: 600;
  line-height: 1.2;
  text-align: center;
  white-space: normal;
  overflow-wrap: anywhere;
  pointer-events: none;
}

.notes div:not(#none) {
  position: absolute;
  z-index: 3002;
  width: max-content;
  max-width: 13em;
  font-size: max(11px, 18 * var(--u));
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

.celebration {
  position: absolute;
  inset: 0;
  overflow: hidden;
  pointer-events: none;

  div {
    position: absolute;
    top: 0;
    left: 0;
  }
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

.arrows .points {
  rect {
    fill: #11161e;
    stroke-width: 2;
  }

  text {
    fill: #fff;
    stroke: none;
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }
}
`;var Ue=`/* The line above the cards. It keeps its height, so that the cards stay put as it changes. */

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

/* A lesson's text has the height that it needed when its step began, and scrolls if it grows. */
.coach.lesson {
  --gap: 0px;
  grid-template-rows: auto minmax(0, 1fr);
  height: var(--kept-height, auto);
  font-size: 15px;
  transition: background 200ms;

  p {
    min-height: var(--lines, 4.2em);
    max-height: 14em;
  }

  .more {
    grid-column: 1 / -1;

    &.needed {
      height: 16px;
      padding: 0;
    }

    span {
      border-color: #fff6;
      background: none;
      color: var(--gold);
      font-size: 11px;
      line-height: 14px;
    }
  }

  &.won {
    box-shadow: inset 5px 0 #7dffb0;
    background: #032b16d0;
  }

  &[style*="--kept-height"] p {
    min-height: 0;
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

  .closed {
    background: #ff97a2;
  }

  .explanation {
    flex-basis: 6px;
  }

  .here {
    height: 10px;
    box-shadow: 0 0 0 1.5px #fff;
  }
}

.reply {
  grid-column: 1 / -1;
  display: flex;
  gap: 6px;
  padding: 2px 0 4px;
  outline: none;

  > div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    min-width: 0;
  }

  .coach & input {
    width: min(12em, 62%);
    min-height: 34px;
    padding: 0 10px;
    background: #fff;
    color: #11161e;
    font-size: 16px; /* a phone zooms in on a smaller one */

    &::placeholder {
      color: #545e6b;
    }
  }

  .coach.won & input {
    background: #c9ffdf;
  }

  button {
    min-width: 44px;
    min-height: 34px;
    padding: 2px 0.7em;
    white-space: normal;
    overflow-wrap: anywhere;
  }

  button:not(.primary) {
    box-shadow: inset 0 0 0 1px #ffffff70;
  }

  button[data-verdict="right"] {
    background: #7dffb0;
    color: #032b16;
    opacity: 1;
  }

  [data-verdict="wrong"] {
    text-decoration: line-through;
  }
}

@container table (width >= 1050px) {
  .coach.lesson {
    --lines: 2.8em;
  }
}

@container table (width < 680px) {
  .coach {
    grid-template-rows: auto 4.2em;
  }

  .coach,
  .coach.lesson {
    --lines: 5.6em;
    padding-inline: 10px 6px;
    font-size: 13px;
  }
}

@container table (width < 350px) {
  .coach.lesson {
    font-size: 12px;
  }
}

/* A review's slider lies under its chart, and is as wide. */
.table .coach.review {
  --chart: 46px;
  --lines: 5.6em;
  grid-template: "title progress" auto "chart chart" var(--chart) "slider slider" 14px "text text" auto / minmax(
      0,
      auto
    ) minmax(25%, 1fr);

  > input {
    grid-area: slider;
    justify-self: stretch;
    width: auto;
    height: 14px;
    margin-inline: 0;
  }

  p {
    /* Its height is fixed, so that the cards do not jump. Half a line shows that it goes on. */
    height: var(--lines);
    margin-top: 2px;
    white-space: pre-line;
  }

  /* With no arrows to explain, the text has the key's room too. */
  &:has(.key:empty) p {
    height: calc(var(--lines) + 0.9 * 2.8em);
  }
}

.key {
  display: none;
  grid-column: 1 / -1;
  height: 2.8em;
  margin: 0;
  padding: 0;
  font-size: 0.9em;

  .review &:not(:empty) {
    display: block;
  }

  li {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  li::before {
    content: "";
    display: inline-block;
    width: 22px;
    margin: 0 6px 0.25em 0;
    border-top: 3px solid #3df0ff;
  }

  .played::before {
    border-top: 3px dotted #ff4f8b;
  }
}

.progress {
  grid-area: progress;
  align-self: center;
  width: 100%;
  accent-color: var(--gold);
}

.chart-name {
  grid-area: progress;
  align-self: center;
  color: #dfe9e6;
  font-size: 11px;
  line-height: 1.1;
  text-align: right;

  .progress:not([hidden]) + &,
  .low & {
    display: none;
  }
}

.chart {
  grid-area: chart;
  position: relative;
  margin-inline: 8px;
  border-radius: 6px 6px 0 0;
  background: #00000059;
  cursor: pointer;

  svg {
    display: block;
    width: 100%;
    height: 100%;
  }

  .coach.review & input {
    position: absolute;
    inset: 0 -8px;
    width: calc(100% + 16px);
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }

  .area {
    fill: #ffd97726;
  }

  .line {
    fill: none;
    stroke: var(--gold);
    stroke-linejoin: round;
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }

  .cursor {
    position: absolute;
    inset-block: 0;
    border-left: 1px solid #fff;
  }

  .mistake,
  .mistake:is(:hover, :active) {
    position: absolute;
    width: 24px;
    min-height: 24px;
    padding: 0;
    border-radius: 50%;
    background: radial-gradient(circle, #ff4f8b 4.5px, #fff 5px 6.5px, #0000 7px);
    translate: -50% -50%;
  }
}

@container table (width < 680px) {
  .table .coach.review {
    --chart: 30px;
    --lines: 7.7em;
  }
}

.table.low[data-size] .coach.review {
  --chart: 26px;
  grid-template-rows: auto var(--chart) 14px minmax(0, 1fr);

  p,
  &:has(.key:empty) p {
    height: auto;
  }
}

/* On a phone the review's text needs the room. Close leads back to these. */
.table:is(.low, .narrow):has(.review) :is([data-button="menu"], [data-button="help"]),
.table.low[data-size]:has(.review) .gauges {
  display: none;
}

.table.low[data-size]:has(.review) {
  .scoreboard {
    min-height: 4px;
    padding-block: 0;
  }

  :is(.chart, .progress, .review > input, .review strong) {
    margin-right: 42px;
  }

  .progress {
    width: auto;
    min-width: 0;
  }
}

@container table (width < 350px) {
  .table:has(.review) .scoreboard {
    display: none;
  }

  .table:has(.review) .controls button {
    min-height: 34px;
    margin: 0;
    font-size: 11px;

    &:not([data-button="full_screen"]) svg {
      display: none;
    }
  }
}
`;var qe=`/* The panel over the table. */

.table:has(.veil:not([hidden], .aside)):not(.bare) .messages:has(> :not([hidden])) {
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
  transition: opacity 200ms;

  &.wide {
    grid-area: auto;
  }

  /* A panel makes room for a message. */
  .table:has(.messages > :not([hidden])) & {
    grid-row-end: stage;
  }

  &.entering {
    animation: appear 160ms ease-out;
  }

  /* Work that is soon done shows no panel. */
  &.entering:has([data-panel="working"]) {
    animation: appear 160ms 600ms ease-out backwards;
  }

  /* The last move is seen to land first. */
  &.entering:is(.closing, .won) {
    animation: appear 240ms 380ms ease-out backwards;
  }

  &.entering.won {
    animation-delay: 900ms;
  }

  /* The player may still be clicking or dragging when a result appears. */
  &[data-settling] .panel,
  &[data-settling] button,
  .cascading & * {
    pointer-events: none;
  }

  &[data-settling] .panel {
    -webkit-user-select: none;
    user-select: none;
  }

  .cascading & {
    opacity: 0;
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
  --gap: 10px;
  display: flex;
  flex-direction: column;
  gap: var(--gap);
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

.panel:has(.sample) {
  width: 480px;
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

/* It has a row of its own, so it covers no text. */
.more {
  display: flex;
  flex: none;
  justify-content: center;
  height: 0;
  margin-top: calc(-1 * var(--gap));
  overflow: hidden;
  visibility: hidden;

  &.needed {
    height: 25px;
    padding-top: 5px;
  }

  &.needed.shown {
    visibility: visible;
  }

  span {
    flex: 1;
    border-top: 1px solid var(--quiet);
    background: linear-gradient(var(--rule), transparent);
    font-size: 12px;
    font-weight: 600;
    line-height: 19px;
    text-align: center;
    cursor: pointer;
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

  .panel > & button {
    white-space: normal;
  }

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

    span {
      display: none;
    }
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

  &:is(td) {
    white-space: nowrap;
  }

  &:first-child {
    padding-left: 0;
    text-align: left;
    white-space: normal;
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
    flex: 1 1 40%;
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

  /* There is room for few lines, and a total that stayed in view would hide one. */
  tfoot td {
    position: static;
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

    button {
      min-height: 32px;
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
`;var je=`/* The table's other shapes: large, narrow, low and full screen. */

/* A replay and a lesson have more buttons, so the column beside the cards is packed more tightly. */
@container table (width >= 680px) {
  .table:not(.low, [data-size="large"]):has(.coach:not([hidden])) {
    --apart: 0;

    .gauge {
      display: flex;
      padding-block: 3px;

      dd {
        font-size: 18px;
        line-height: 1.4;
      }
    }

    .controls button:not(.icon, .primary) {
      flex-basis: auto;
    }

    [data-button="full_screen"] span {
      display: none;
    }
  }
}

/* A bar in place of the column leaves the whole width to the cards. */
@container table (width >= 680px) {
  .table[data-size="large"]:not(.low) {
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

/* The bar has no room for both the readings of a game and the words on its buttons. */
@container table (680px <= width < 1250px) {
  .table[data-size="large"]:not(.low, :has(.lesson)) .controls .icon span {
    display: none;
  }
}

/* Here the bar has room for the messages, which leaves more height for the cards. */
@container table (width >= 1050px) {
  .table[data-size="large"]:not(.low) {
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
    &:has(.messages > :not([hidden])) .veil {
      grid-area: coach / coach / stage / stage;
    }
  }
}

@container table (680px <= width < 960px) {
  .table[data-size="large"]:not(.low) .title {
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
    height: calc(var(--size) * clamp(500px, min(var(--window) - 150px, 100cqw + 400px), 760px));
  }

  .title {
    flex-wrap: nowrap;
    margin: -3px 4px 2px;
    font-size: 12px;

    .mode {
      flex: none;
      font-size: 11px;
    }
  }

  .table:has(.coach:not([hidden])) .title,
  [data-button="full_screen"] span {
    display: none;
  }

  .messages {
    min-height: 44px;
    padding-inline: 4px;
    font-size: 12px;
  }

  .toast {
    max-height: 11.2em;
    overflow: auto;
  }

  /* The list of the best moves may have to be scrolled. */
  .toast[data-tone="hint"] {
    pointer-events: auto;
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
    button,
    .icon {
      flex: 1 0 auto;
      min-height: 40px;
    }

    .icon {
      min-width: 36px;
      padding-inline: 3px;
      font-size: 10px;
    }
  }
}

/* The buttons of a practice game need two rows here, so Done takes the first. */
@container table (350px <= width < 440px) {
  .table:not(.low) .controls:has([data-button="analyse"]) [data-button="done"] {
    flex-basis: 100%;
    margin: 0;
  }
}

/* The buttons of a timed game need two rows here, so Done takes the first. */
@container table (width < 330px) {
  .table:not(.low) .controls:has([data-button="pause"]) [data-button="done"] {
    flex-basis: 100%;
    min-height: 34px;
    margin: 0 0 12px;
  }
}

/* A phone inside JupyterLab's side bars. */
@container table (width < 350px) {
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

  .messages {
    min-height: 56px;
  }
}

/* On an upright phone, a lesson's cards have a fixed place. Its text gives way to its messages. */
@container table (width < 680px) {
  .table:not(.low):has(.lesson) {
    min-height: 500px;

    &:not(:has(.veil:not([hidden]) + .controls):has(.toast:not([hidden]))) {
      grid-template:
        "scoreboard" auto
        "coach" minmax(0, 1fr)
        "messages" auto
        "stage" max(214px, 100% - 330px)
        "controls" auto / minmax(0, 1fr);

      .veil:not(.wide) {
        grid-area: scoreboard / scoreboard / stage / stage;
      }

      .coach {
        height: auto;
      }
    }

    .coach p {
      min-height: 0;
      max-height: none;
    }

    .messages {
      min-height: 0;
      padding-bottom: 0;
      background: #0000004d;
    }

    .toast {
      max-height: 6em;
      margin-bottom: 4px;
      pointer-events: auto;
    }

    .controls {
      --apart: 0;
      height: 74px;
      padding: 4px;

      button {
        min-height: 30px;
        padding-block: 0;
        font-size: 12px;
      }

      button:not([data-button="full_screen"]) svg {
        display: none;
      }
    }
  }
}

@container table (width < 350px) {
  .table:has(.lesson) :is([data-button="help"], .steps) {
    display: none;
  }

  .lesson strong {
    grid-column: 1 / -1;
  }
}

/* A question needs all its room, so a message about a reply lies over the scoreboard until it fades. */
.table:is(.low, .narrow)[data-size]:has(.reply:not([hidden])) {
  .messages:not(#none) {
    grid-area: scoreboard;
    position: absolute;
    inset: 0 0 auto;
    min-height: 100%;
    background: none;
  }

  .reply {
    gap: 4px;

    > div {
      gap: 4px;
      max-height: 96px;
      overflow: auto;
    }

    :is(input, button) {
      min-height: 30px;
      padding-block: 0;
    }
  }
}

.table.low[data-size]:has(.reply:not([hidden])) {
  :is(.coach > strong, .steps, [data-button="help"]) {
    display: none;
  }

  :is(.controls, .reply) button {
    min-height: 26px;
  }
}

.table:is(.low, .narrow)[data-size] .gauge:has(.note) {
  display: block;
  flex: 1 1 0;
  min-width: 72px;
}

/* A phone on its side. The cards get the whole height, and everything else is beside them. */
.table.low[data-size] {
  --apart: 0 12px 0 0;
  grid-template:
    "stage scoreboard" auto
    "stage coach" minmax(0, 1fr)
    "stage messages" auto
    "stage controls" auto / minmax(0, 1fr) clamp(200px, 38cqw, 290px);
  /* JupyterLab's own bars take the rest. */
  height: max(200px, var(--window) - 128px);
  min-height: 0;

  &:not(.bare)::before {
    content: "";
    grid-area: scoreboard / scoreboard / controls / controls;
    background: #0000004d;
  }

  .scoreboard,
  .controls,
  .coach {
    padding: 4px 6px;
    background: none;
  }

  .title {
    margin: 0 4px 2px;
    font-size: 12px;
  }

  &:has(.coach:not([hidden])) .title {
    display: none;
  }

  .gauges {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    margin: 0;
  }

  .gauge {
    display: flex;
    flex: 1 1 auto;
    margin: 0;
    padding: 0 6px;

    dt {
      font-size: 11px;
    }

    dd {
      font-size: 14px;
      line-height: 1.5;
    }
  }

  &:has(.lesson) {
    grid-template-columns: minmax(0, 1fr) clamp(200px, 48cqw, 400px);
  }

  .coach {
    grid-template-rows: auto minmax(0, 1fr);
    height: auto;
    overflow: auto;
    padding-block: 0;
    font-size: 12px;
    line-height: 1.25;

    p {
      min-height: 0;
      max-height: none;
    }
  }

  .messages {
    min-height: 0;
    padding: 0 6px;
    font-size: 11px;
  }

  .toast {
    max-height: 8.6em;
    overflow: auto;
    pointer-events: auto;
  }

  .controls button {
    flex: 1 0 auto;
    min-height: 32px;
    padding: 0 3px;
    font-size: 11px;

    &:not([data-button="full_screen"]) svg,
    &[data-button="full_screen"] span {
      display: none;
    }
  }

  .scoreboard {
    min-height: 36px;
    padding-right: 44px;
  }

  [data-button="full_screen"] {
    position: absolute;
    top: 3px;
    right: 4px;
  }

  .veil {
    grid-area: stage;
    padding: 4px;
  }

  /* A wide panel leaves the side in view only while there is a message. */
  &.bare .veil,
  &:not(:has(.toast:not([hidden]))) .veil.wide {
    grid-area: 1 / 1 / -1 / -1;
  }

  .veil:is(.closing, .won) {
    padding-bottom: 30px;
  }

  .peek {
    bottom: 2px;
    min-height: 26px;
  }

  /* Its buttons are beside its text. */
  .panel {
    --gap: 4px;
    display: grid;
    grid-template: "title buttons" auto "blocks buttons" minmax(0, 1fr) "more buttons" auto / minmax(
        0,
        1fr
      ) fit-content(36%);
    column-gap: 12px;
    width: 100%;
    max-width: 760px;
    padding: 8px 10px;
    font-size: 12px;

    h2 {
      font-size: 16px;
    }

    > .blocks {
      grid-area: blocks;
      gap: 6px;
    }

    > .more {
      grid-area: more;
    }

    > .buttons {
      grid-area: buttons;
      align-content: start;
      gap: 3px;
      overflow: auto;

      button {
        flex: 1 1 auto;
        min-height: 30px;
        padding: 0 8px;
        white-space: normal;
      }

      button.link {
        min-height: 26px;
      }
    }
  }

  .fields {
    grid-template-columns: repeat(auto-fit, minmax(min(190px, 100%), 1fr));
  }

  .tiles {
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }

  .tile {
    grid-template-columns: 50px 1fr;
    padding: 8px;

    p {
      display: none;
    }

    .buttons {
      gap: 4px;
      margin-top: 2px;
    }

    button {
      min-height: 32px;
      padding: 0 8px;
    }
  }

  .fan {
    min-height: 42px;
  }
}

:host([data-page]) {
  height: 100%;
}

:host(:is(:fullscreen, [data-page])) .table[data-size]:not(#none) {
  min-height: 0;
  height: 100%;
  border-radius: 0;
}
`;var Xe=`/* The frame of the table, its colours, the scoreboard and the buttons. */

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
  --near: #176e48;
  --far: #0c4a32;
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
  --zoom: 1;
  --window: 100svh;
  position: relative;
  isolation: isolate;
  display: grid;
  grid-template:
    "coach scoreboard" auto
    "stage scoreboard" minmax(0, 1fr)
    "stage controls" auto
    "messages controls" auto / minmax(0, 1fr) calc(176px * var(--zoom));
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

.scoreboard,
.controls,
.coach,
.messages,
.panel {
  zoom: var(--zoom);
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

.gauge.marked {
  position: relative;
  flex-wrap: wrap;
  overflow: visible;
  box-shadow: 0 0 0 3px #ff8a1f;

  .note {
    flex-basis: 100%;
  }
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
  gap: 4px;
  padding-top: 4px;

  button {
    flex: 1 0 100%;
    padding: 4px 8px;
    white-space: normal;
  }

  .icon {
    flex: 1 0 auto;
    flex-direction: column;
    min-width: 40px;
    padding: 3px 4px 2px;
    font-size: 11px;
    font-weight: 500;
    line-height: 1.2;
    white-space: nowrap;

    svg {
      width: 18px;
    }
  }

  /* Done is kept from a finger that is meant for Pause. */
  button:not(.icon):has(+ .icon) {
    margin: var(--apart, 0 0 14px);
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

.toast,
.reminder {
  padding: 4px 12px;
  line-height: 1.3;
  border-left: 4px solid var(--gold);
  border-radius: 8px;
  background: #11161e;
  box-shadow: 0 4px 16px #0007;
  overflow-wrap: anywhere;
  white-space: pre-line;

  &:is([data-tone="bad"], [data-tone="silent"], [data-tone="gone"]) {
    border-color: #ff6b7a;
  }
}

.table:is(:focus-within, :not(.by-keys)) .reminder {
  display: none;
}

.enlarge {
  min-height: 30px;
  background: #11161e;
  color: var(--gold);
  pointer-events: auto;

  .messages:has(.toast:not([hidden])) & {
    display: none;
  }
}

@media (prefers-reduced-motion: reduce) {
  .table :is(*, #none) {
    animation: none;
    transition: none;
  }
}
`;function c(o,e={},...t){return Ye(document.createElement(o),e,t)}function b(o,e={},...t){return Ye(document.createElementNS("http://www.w3.org/2000/svg",o),e,t)}function Ye(o,e,t){for(let[i,s]of Object.entries(e))g(o,i,s);return o.append(...t),o}function M(o,e="0 0 100 140"){return b("svg",{viewBox:e,"aria-hidden":"true"},b("use",{href:`#${o}`}))}function g(o,e,t){t===void 0?o.removeAttribute(e):o.getAttribute(e)!==t&&o.setAttribute(e,t)}function x(o,e){o.textContent!==e&&(o.textContent=e)}function S(o,e,t,i){for(let s of e)o.addEventListener(s,i,t)}var P=o=>o.composedPath().find(e=>e instanceof Element)??document.documentElement,L=()=>matchMedia("(prefers-reduced-motion: reduce)").matches,k=class{constructor(e){this.signal=e;e.addEventListener("abort",()=>this.cancel())}signal;timer=0;set(e,t){this.cancel(),this.signal.aborted||(this.timer=setTimeout(t,e))}cancel(){clearTimeout(this.timer)}};var B=()=>"vscodeThemeKind"in document.body.dataset,Ce=".cell-output-ipywidget-background",Je="> * > .solitaire-widget",Ze=`${Ce}:has(${Je}), ${Ce}:has(> ${Ce} ${Je}) {
  background: none !important;
}`,q=class{height;wholeFrame=c("div",{style:"position:fixed;inset:0;visibility:hidden"});observer;constructor(e,t){this.observer=new IntersectionObserver(i=>{let s=Math.round(i.at(-1)?.intersectionRect.height??0);s!==this.height&&(this.height=s,e())}),document.body.append(this.wholeFrame),t.addEventListener("abort",()=>{this.observer.disconnect(),this.wholeFrame.remove()}),this.measure()}measure(){this.observer.disconnect(),this.observer.observe(this.wholeFrame)}};var[W,Oe,qt]=[100,140,8],jt={least:{down:4,up:28},most:FROM_PYTHON.steps},Xt={least:{down:4,up:41},most:{down:30,up:76}},Yt=58,Qe={withFans:1.04,withoutFans:1.2},Jt=350,ze=32,Zt=1.18;function et(o,[e,t],i=1){let s=o.piles.filter(v=>v.fan==="down"),n=([v,z])=>Math.min(e/v,t/(z*(s.length?i:1))),a=o.narrow_size,r=W*n(o.size)<ze,d=s.length||r?Qe.withFans:Qe.withoutFans,l=s.length>0&&e<Jt,h=a&&(l||n(a)>d*n(o.size))?a:o.size,u=v=>h===a&&v.narrow_at||v.at,f=W*n(h)<Yt,m=f?Xt:jt,y=Math.max(0,...s.map(v=>u(v)[1]+_e(v,m.least))),w=Math.min(n(h),t/y),_=s.length?Math.min(Zt,e/w/h[0]):1,O=s.length?0:(t-h[1]*w)/2,T=v=>{let[z,Ft]=u(v),Wt=(z+W/2-h[0]/2)*_-W/2;return{x:Math.round(e/2+Wt*w),y:Math.round(O+Ft*w),width:W*w,height:Oe*w}},E=v=>{let z=T(v);return v.fan==="down"?{...z,height:t-z.y}:z},N=o.piles.flatMap(v=>ei(v,E(v),w,m));return{scale:w,hasLargePrint:f,place:T,spots:N,zone:E}}function _e(o,e){return o.cards.slice(0,-1).reduce((i,s)=>i+(s.face?e.up:e.down),Oe+qt)}function Qt(o,e,t){let[i,s]=[_e(o,t.least),_e(o,t.most)],n=s>e?Math.max(0,(e-i)/(s-i)):1,a=r=>t.least[r]+n*(t.most[r]-t.least[r]);return{down:a("down"),up:a("up")}}function ei(o,e,t,i){let s={...e,height:Oe*t};if(!o.cards.length)return o.slot===void 0?[]:[{...s,pile:o,index:-1,isBuried:!1}];let n=Qt(o,e.height/t,i),a=o.fan==="down"?0:o.cards.length-(o.spread??1),{x:r,y:d}=s;return o.cards.map((l,p)=>{let h=p<a,u={...s,x:Math.round(r),y:Math.round(d),pile:o,card:l,index:p,isBuried:h};return o.fan==="down"?d+=(l.face?n.up:n.down)*t:h||(r+=FROM_PYTHON.steps.sideways*t),u})}function tt(o,[e,t]){return o.spots.findLast(i=>e>=i.x&&e<=i.x+i.width&&t>=i.y&&t<=i.y+i.height)}function C(o,e){return o.spots.findLast(t=>t.pile.id===e)}var He=({card:o,pile:e,index:t})=>`${o?.face}@${e.id}#${t+1}`;function j(o,e){let t=i=>i.card?.face===e||He(i)===e;return o.spots.findLast(t)??C(o,e)}function D(o,e){let t=Math.min(o.x+o.width,e.x+e.width)-Math.max(o.x,e.x),i=Math.min(o.y+o.height,e.y+e.height)-Math.max(o.y,e.y);return Math.max(0,t)*Math.max(0,i)}var A=({x:o,y:e})=>`translate(${o}px, ${e}px)`;var X=({card:o,pile:e})=>o?`card-${o.id}`:`pile-${e.id}`;function H({card:o,pile:e,index:t},i){let s=[e.name,e.spent?"":e.label,e.caption].filter(Boolean).join(", ");if(!o)return i.say("browser.empty",{pile:s});let n=e.counted&&i.say("browser.holds",{pile:s,count:e.cards.length});if(n&&e.draws)return n;let a=i.say("browser.card_in",{card:i.cardName(o.face),pile:n||s});return(e.dim||o.down)&&(a=i.say("browser.covered",{card:a})),o.face&&t>0&&!e.cards[t-1]?.face?i.say("browser.over_hidden",{card:a,count:t}):a}var ti=420,Ie=220,it=16,st=100,Y=class{constructor(e,t){this.words=e;this.landing=new k(t)}words;node=c("div",{class:"cards"});sprites=new Map;spots=[];held=new Set;dealing=[];faceArt="face";lifts=st;landing;useLargePrint(e){let t=e?"large":"face";if(t!==this.faceArt){this.faceArt=t;for(let i of this.sprites.values())this.paint(i)}}deal(e,t){if(this.sprites.clear(),this.node.replaceChildren(),this.draw(e,new Set),!t||L())return;let i=e.filter(s=>s.card&&!s.pile.draws);i.sort((s,n)=>s.y-n.y||s.x-n.x),this.dealing=i.flatMap((s,n)=>{let a=[{transform:A(t),opacity:0},{opacity:1,offset:.1}],r={duration:300,delay:n*it,easing:"ease-out"};return this.spriteOf(s.card)?.node.animate(a,{...r,fill:"backwards"})??[]})}finishDealing(){for(let e of this.dealing.splice(0))e.cancel()}draw(e,t){this.spots=e;let i=e.filter(({card:a,pile:r})=>{let d=this.spriteOf(a);return a?.face&&d&&d.pile!==r.id&&!r.fan}),s=i.length>4?i.sort((a,r)=>a.index-r.index):[],n=new Map(this.sprites);for(let a of e){if(!a.card)continue;let{id:r,face:d}=a.card,l=this.sprites.get(r)??this.create(a.card,a);n.delete(r),l.pile!==a.pile.id&&this.raise(l),l.pile=a.pile.id,l.face!==d&&this.flip(l,d,!a.isBuried);let{node:p}=l,h=JSON.stringify([a.x,a.y,a.isBuried,H(a,this.words),d,t.has(r)]);h!==l.look&&(l.look=h,p.style.transitionDelay=`${Math.max(0,s.indexOf(a))*it}ms`,this.held.has(r)||(p.style.transform=A(a)),p.classList.toggle("buried",a.isBuried),p.classList.toggle("dim",!!(a.pile.dim||a.card.down)),p.classList.toggle("lifted",t.has(r)),p.classList.toggle("touchable",!!(a.pile.draws||d&&a.pile.grab)),g(p,"data-pile",a.pile.id),g(p,"aria-label",H(a,this.words)),g(p,"aria-hidden",a.isBuried?"true":void 0))}for(let[a,r]of n)this.remove(a,r);this.stack()}carry(e,t,i){for(let s of e){let n=this.spriteOf(s.card);!n||!s.card||(this.held.has(s.card.id)||(this.held.add(s.card.id),n.node.classList.add("held"),this.raise(n),this.stack()),n.node.style.transform=A({x:s.x+t,y:s.y+i}))}}letGo(){for(let e of this.held){let t=this.sprites.get(e);t&&(t.node.classList.remove("held"),t.look=void 0,this.raise(t))}this.held.clear()}shake(e){L()||this.spriteOf(e)?.body.animate({translate:["0","-7%","6%","-4%","2%","0"]},320)}spriteOf(e){return e&&this.sprites.get(e.id)}create(e,t){let i=c("div",{class:"body"}),s=c("div",{class:"card",role:"img",id:X(t)},i),n={node:s,body:i,face:e.face,pile:t.pile.id,lift:0};return s.style.transform=A(t),this.paint(n),this.sprites.set(e.id,n),this.node.append(s),n}paint({node:e,body:t,face:i}){g(e,"data-face",i),t.style.color=i?`var(--ink-${i[1]})`:"",t.replaceChildren(M(i?`${this.faceArt}-${i}`:"back"))}flip(e,t,i){if(e.face=t,this.paint(e),!i||L())return;if(!t){e.body.animate({transform:["scaleX(0)","none"]},Ie/2);return}let s=c("div",{class:"turning"},M("back"));e.body.append(s),e.body.animate({transform:["none","scale(0, 1.06)","none"]},Ie),s.animate({opacity:[1,1]},Ie/2).onfinish=()=>s.remove()}remove(e,{node:t,face:i}){if(this.sprites.delete(e),this.held.delete(e),L()||i&&!this.spots.some(s=>s.card?.face)){t.remove();return}for(let s of["id","data-face","data-pile"])t.removeAttribute(s);t.setAttribute("aria-hidden","true"),t.style.zIndex="0",t.animate({opacity:[1,1,0]},360).onfinish=()=>t.remove()}raise(e){e.lift=++this.lifts,this.landing.set(ti,()=>{for(let t of this.sprites.values())t.lift=0;this.lifts=st,this.stack()})}stack(){let e=0;this.spots.forEach((t,i)=>{let s=this.spriteOf(t.card);if(!s||!t.card)return;let n=this.held.has(t.card.id)?5e3+i:s.lift||i+1;e=t.index>0?Math.max(n,e+1):n,s.node.style.zIndex=String(e)})}};var J=class{constructor(e){this.words=e}words;node=c("div",{class:"piles"});parts=new Map;stale=new Set;draw(e,t){this.stale=new Set(this.parts.keys()),e.stars.forEach((i,s)=>{let n=this.part(`star-${s}`,"star",t.place(i));n.firstChild||n.append(M("star","-55 -55 110 110")),n.classList.toggle("lit",i.lit)});for(let i of e.piles)this.drawPile(i,t);for(let i of this.stale)this.parts.get(i)?.remove(),this.parts.delete(i)}drawPile(e,t){let i=t.place(e),s=C(t,e.id);if(e.slot!==void 0){let r=this.part(`pile-${e.id}`,"slot",i);r.dataset.sign!==e.slot&&(r.dataset.sign=e.slot,r.replaceChildren(...e.slot?[M(`sign-${e.slot}`)]:[]));let d=s&&!s.card;r.classList.toggle("touchable",!!e.draws),g(r,"role","img"),g(r,"aria-label",d?H(s,this.words):void 0),g(r,"aria-hidden",d?void 0:"true")}let n=s&&!e.dim,a={label:e.label,caption:e.caption,count:e.counted&&e.cards.length?String(e.cards.length):"",key:n?e.key?.toUpperCase():""};for(let[r,d]of Object.entries(a)){let l=r==="label"&&e.numbered?String(e.target):void 0;if(!d&&!l)continue;let p=this.part(`${r}-${e.id}`,r,r==="key"&&s?s:i),h=p.firstElementChild??p.appendChild(c("span"));x(h,d??""),g(h,"data-number",l),p.classList.toggle("spent",!!e.spent)}}part(e,t,i){let s=this.parts.get(e);return s||(s=this.node.appendChild(c("div",{id:e,class:t,"aria-hidden":"true"})),this.parts.set(e,s)),this.stale.delete(e),s.style.transform=A(i),s}};var Z=class{constructor(e,t,i){this.words=e;this.drawn=t;this.cards=new Y(e,i),this.piles=new J(e),this.node=c("div",{class:"board",tabindex:"0",role:"application"},this.piles.node,this.cards.node),e.name(this.node,"browser.cards");let s=new ResizeObserver(()=>this.resize());s.observe(this.node),i.addEventListener("abort",()=>s.disconnect())}words;drawn;cards;node;heightKept=1;layout;prediction;piles;rings=new Map;room=[0,0];deal=0;dealOnShow=-1;show(e,t){this.prediction=e,this.deal=t,this.draw()}draw(){if(!this.prediction||!this.room[0]||!this.room[1])return;let{board:e,lifted:t}=this.prediction,i=et(e,this.room,this.heightKept);if(i.scale!==this.layout?.scale&&this.node.style.setProperty("--u",`${i.scale}px`),this.layout=i,this.node.classList.toggle("tiny",100*i.scale<ze),this.piles.draw(e,i),this.cards.useLargePrint(i.hasLargePrint),this.deal===this.dealOnShow)this.cards.draw(i.spots,t);else{let s=e.piles.find(n=>n.draws);this.cards.deal(i.spots,s&&i.place(s)),this.dealOnShow=this.deal}this.drawn()}ring(e,t){let i=this.rings.get(e);i||(i=this.node.appendChild(c("div",{"aria-hidden":"true"})),this.rings.set(e,i));let s=t.filter(n=>n!==void 0);for(;i.children.length>s.length;)i.lastChild?.remove();s.forEach((n,a)=>{let r=i.children[a]??i.appendChild(c("div",{class:`ring ${e}`}));r.dataset.ringed=n.pile.id,r.style.transform=A(n),r.style.height=`${this.ringHeight(e,n)}px`})}ringHeight(e,t){let i=t.pile.fan==="down"?this.runFrom(t):[];return e==="marked"&&i[1]?i[1].y-t.y:t.height+(e==="picked"?(i.at(-1)??t).y-t.y:0)}runFrom(e){return(this.layout?.spots??[]).filter(i=>i.pile.id===e.pile.id&&i.index>=e.index)}find(e){return this.layout?.spots.find(t=>t.card&&t.card.id===e)}shake(e){this.cards.shake(this.layout&&j(this.layout,e)?.card)}spotUnder(e){return this.layout&&tt(this.layout,this.pointOf(e))}pointOf(e){let t=this.node.getBoundingClientRect(),i=this.node.offsetWidth/t.width;return[(e.clientX-t.left)*i,(e.clientY-t.top)*i]}resize(){this.room=[this.node.clientWidth,this.node.clientHeight],this.node.classList.add("resizing"),this.draw(),this.node.offsetWidth,this.node.classList.remove("resizing")}};var[Q,ot]=[5,6],ee=class{constructor(e){this.view=e}view;node=c("div",{class:"notes"});draw(e){if(!e.length&&!this.node.firstChild)return[];this.node.replaceChildren();let{layout:t,prediction:i,node:s,words:n}=this.view,a=(i?.board.piles??[]).flatMap(d=>{let l=(d.label||d.numbered)&&t?.place(d);return l?{...l,y:l.y-l.width*.3,height:l.width*.3}:[]}),r=[...t?.spots??[],...a];return e.map(([d,l])=>{let p=`${H(d,n)}: ${l}`,h=this.node.appendChild(c("div",{role:"note","aria-label":p},l)),u={...d,height:this.view.ringHeight("marked",d)},f={width:h.offsetWidth,height:h.offsetHeight},m=ii(f,u,[s.clientWidth,s.clientHeight],r);return r.push(m),h.style.transform=A(m),b("path",{class:"leader",d:`M${rt(m,u).join("L")}`})})}},Ne=({x:o,y:e,width:t,height:i})=>[o+t/2,e+i/2],nt=([[o,e],[t,i]])=>Math.hypot(t-o,i-e);function rt(o,e){let t=({x:s,y:n,width:a,height:r},d)=>[Math.min(Math.max(d[0],s),s+a),Math.min(Math.max(d[1],n),n+r)],i=t(o,Ne(e));return[i,t(e,i)]}function ii(o,e,t,i){let s={cost:1/0,place:{...o,x:0,y:0}},n={width:o.width+2*Q,height:o.height+2*Q};for(let a=2;a+o.width<t[0];a+=ot)for(let r=2;r+o.height<t[1];r+=ot){let d={...o,x:a,y:r},l=nt(rt(d,e))+nt([Ne(d),Ne(e)])/4;if(!(l>=s.cost)){for(let p of i)l+=D({...n,x:a-Q,y:r-Q},p);l<s.cost&&(s={cost:l,place:d})}}return s.place}var te=class{constructor(e){this.view=e;this.notes=new ee(e)}view;node=b("svg",{class:"arrows","aria-hidden":"true"});notes;draw(){let{layout:e,prediction:t}=this.view;if(!e||!t)return;let i=t.isAhead?void 0:t.board.marks,s=l=>j(e,l);this.view.ring("marked",(i?.rings??[]).map(s));let n=!!i&&[i.arrows,i.added,i.removed].flat().length>2,a=[];for(let l of["arrows","removed","added"]){let p=i?.[l]??[],h=p.filter(([u,f])=>u===f).map(([u])=>s(u));l!=="arrows"&&this.view.ring(l,h);for(let[u,f]of p.map(m=>m.map(s)))u&&f&&u!==f&&a.push(b("g",{"data-tone":l},...ni(u,f,n,l==="removed")))}let r=[];for(let[l,,p]of i?.labels??[]){let h=s(s(l)?.pile.id??"");h&&a.push(oi(h,p,r))}let d=(i?.notes??[]).flatMap(([l,p])=>{let h=s(l);return h?[[h,p]]:[]});a.push(...this.notes.draw(d)),(a.length||this.node.firstChild)&&this.node.replaceChildren(...a)}};function si(o,e,t,i){let s=({x:h,y:u,width:f,height:m,pile:y,index:w})=>{let _=w<y.cards.length-1;return[h+f*.7,u+m*(_?.12:i?.75:.45)]},[[n,a],[r,d]]=[s(o),s(e)],l=Math.abs(d-a)<o.height*.9,p=t&&l?Math.abs(r-n)*.55:0;return{x1:n,y1:a,x:(n+r)/2,y:(a+d)/2+p,x2:r,y2:d}}function oi(o,e,t){let i=Math.max(10,o.width*.19),[s,n]=[i*1.5,i*1.5],a=t.filter(p=>p===o).length,r={x:o.x+s*(a+.5),y:o.y+o.height-n*.3};t.push(o);let d={x:`${-s/2}`,y:`${-n/2}`,width:`${s}`,height:`${n}`},l=`translate(${r.x} ${r.y})`;return b("g",{class:"points",transform:l},b("rect",{...d,rx:`${n/2}`}),b("text",{"font-size":`${i}`},document.createTextNode(e)))}function ni(o,e,t,i){let{x1:s,y1:n,x:a,y:r,x2:d,y2:l}=si(o,e,t,i),[p,h]=[o.width*.2,Math.atan2(l-r,d-a)*180/Math.PI],u={d:`M${s} ${n}Q${a} ${r} ${d} ${l}`},f={d:`M${-p} ${-p*.7}L0 0l${-p} ${p*.7}`,transform:`translate(${d} ${l})rotate(${h})`};return[b("path",{...u,class:"edge"}),b("path",{...f,class:"head head-edge"}),b("path",u),b("path",{...f,class:"head"})]}var R={kind:"hide"};function lt(o,e){let t=o.piles.map(r=>({...r,cards:[...r.cards]})),i=r=>t.find(d=>d.id===r),s=new Set,n=new Set,a=(r,d,l)=>{d.cards.push(...l),s.add(r.id).add(d.id)};for(let r of e)if(r.kind==="lift")n.add(r.card);else if(r.kind==="hide")for(let d of t)d.cards=d.cards.map(dt);else if(r.kind==="move"){let d=t.find(p=>at(p,r.card)>=0),l=i(r.to);d&&l&&a(d,l,d.cards.splice(at(d,r.card)))}else if(o.draw){let[d,l]=[i(o.draw.source),i(o.draw.to)];d&&l&&a(d,l,d.cards.splice(-o.draw.cards).reverse().map(dt))}return{board:{...o,piles:t},touched:s,lifted:n,isAhead:e.length>0}}var at=(o,e)=>o.cards.findIndex(t=>t.id===e),dt=({id:o})=>({id:o});var ie=class{constructor(e,t,i){this.tick=e;this.timeUp=t;this.alarm=new k(i)}tick;timeUp;clock;deadline=0;stoppedAt;hasRung=!1;alarm;get msLeft(){return this.clock?.running?Math.max(0,Math.round(this.deadline-(this.stoppedAt??performance.now()))):this.clock?.ms_left}get isRunning(){return!!this.clock?.running&&this.stoppedAt===void 0}set(e,t,i){let s=performance.now();if(e&&e!==this.clock){let n=s+e.ms_left,a=this.hasRung&&i&&e.ms_left>0,r=e.run!==this.clock?.run||a;this.deadline=r?n:Math.min(this.deadline,n),r&&(this.hasRung=!1)}this.clock=e,this.stoppedAt=t?this.stoppedAt??s:void 0,this.wind()}wind(){if(this.alarm.cancel(),!this.isRunning||this.hasRung)return;let e=this.msLeft??0;this.alarm.set(e&&(e%1e3||1e3)+1,()=>{this.hasRung=this.msLeft===0,this.hasRung&&this.timeUp(),this.tick(),this.wind()})}};function ct(o){let e=Math.ceil(o/1e3);return`${Math.floor(e/60)}:${String(e%60).padStart(2,"0")}`}var oe=1e4,se=class{constructor(e){this.words=e}words;title=c("strong");mode=c("span",{class:"mode"});gauges=c("dl",{class:"gauges"});node=c("div",{class:"scoreboard"},c("div",{class:"title"},this.title,this.mode),this.gauges);shape="";draw(e,t,i=0){x(this.title,e.title),x(this.mode,e.mode);let s={id:"time",label:this.words.say("table.time"),value:ct(i),falls_at:[]},n={id:"score",label:this.words.say("table.score"),value:e.score,falls_at:[]},a=[...t?[s]:[],...e.gauges,n,...e.rivals],r=JSON.stringify(a.map(({id:l,label:p})=>[l,p])),d=r!==this.shape;this.shape=r,d&&this.gauges.replaceChildren(...a.map(ri)),a.forEach((l,p)=>{let h=this.gauges.children[p]?.children[1];h?.parentElement&&ai(h.parentElement,`gauge:${l.id}`,e.marks);let u=di(l,i,this.words);!h||h.textContent===u||(h.textContent=u,h.parentElement?.style.setProperty("--letters",String(u.length)),!d&&l!==s&&!L()&&h.animate({scale:[1.18,1]},{duration:260,easing:"ease-out"}))}),this.gauges.style.setProperty("--left",String(t?i/t.limit_ms:1))}};function ri({id:o,label:e}){return c("div",{class:"gauge","data-gauge":o},c("dt",{},e),c("dd"))}function ai(o,e,{rings:t,notes:i}){o.classList.toggle("marked",t.includes(e));let s=i.find(([n])=>n===e)?.[1];s?x(o.children[2]??o.appendChild(c("dd",{class:"note"})),s):o.children[2]?.remove()}function di({value:o,falls_at:e},t,i){return typeof o=="string"?o:i.figure(o-e.filter(s=>t<=s).length)}function pt(o,e){return o.gauges.some(({falls_at:t})=>e>0&&e<=(t.at(-1)??0))}var ht=["#ffd977","#ff6b81","#7fd6ff","#ffffff","#9dffb8"],li=24,[ci,pi]=[600,3e3],[hi,ft]=[75,30],[fi,ui]=[3.2,.72],ne=class{constructor(e,t,i){this.view=e;this.table=t;this.result=new k(i),t.addEventListener("pointerdown",()=>this.stop(),{signal:i})}view;table;node=c("div",{class:"celebration","aria-hidden":"true"});result;start(){if(L())return;let e=this.view.layout?.spots.filter(i=>i.card)??[];if(!e.every(i=>i.card?.face&&i.pile.fan!=="down")||e.length<li){for(let i=0;i<56;i++)this.throwConfetti(i);return}e.sort((i,s)=>s.index-i.index);for(let[i,s]of e.entries())this.launch(s,i);this.table.classList.add("cascading"),this.result.set(pi,()=>this.table.classList.remove("cascading"))}stop(){let e=this.table.classList.contains("cascading");return this.table.classList.remove("cascading"),this.node.firstChild&&this.node.replaceChildren(),e}launch(e,t){let{clientWidth:i,clientHeight:s}=this.node,n=e.card?.face??"",a=this.view.layout?.hasLargePrint?"large":"face",r=c("div",{},M(`${a}-${n}`));r.style.cssText=`width: ${e.width}px; color: var(--ink-${n[1]}); opacity: 0`;let[d,l]=[s-e.height,ft/1e3],p=i*(.2+.25*Math.random())*(Math.random()<e.x/i?-1:1),[h,u,f]=[e.x,e.y,-.5*s*Math.random()],m=[];for(;h>-e.width&&h<i;)m.push({transform:`translate(${h}px, ${u}px)`,opacity:1}),f+=fi*s*l,h+=p*l,u=Math.min(d,u+f*l),u===d&&(f*=-ui);this.play(r,m,m.length*ft,ci+t*hi)}throwConfetti(e){let{clientWidth:t,clientHeight:i}=this.node,s=c("div",{},M(`suit-${"CDHS"[e%4]}`,"-12 -12 24 24"));s.style.cssText=`width: 24px; color: ${ht[e%ht.length]}; opacity: 0`;let[n,a,r]=[Math.random()*t,Math.random()*.6,Math.random()*900-450],d=e%2?0:t,l=(h,u,f)=>({transform:`translate(${d+(n-d)*h}px, ${u*i}px) rotate(${r*f}deg)`,opacity:1}),p=[{...l(0,1.05,0),easing:"cubic-bezier(.1, .7, .4, 1)"},{...l(.8,a,.4),offset:.35,easing:"cubic-bezier(.5, 0, .9, .6)"},l(1.1,1.05,1)];this.play(s,p,2200+Math.random()*900,e*14)}play(e,t,i,s){this.node.append(e),e.animate(t,{duration:i,delay:s}).onfinish=()=>e.remove()}};function ut(o,e,t,i){if(L())return;let s=(e>0?"+":"")+i.figure(e),n=c("div",{class:`rising ${e<0?"lost":""}`,"aria-hidden":"true"},s);n.style.left=`${t.x+t.width/2}px`,n.style.top=`${t.y+t.height*.8}px`;let a=[{opacity:0,transform:"translate(-50%, 0) scale(.6)"},{opacity:1,transform:"translate(-50%, -60%) scale(1.1)",offset:.2},{opacity:1,offset:.75},{opacity:0,transform:"translate(-50%, -190%)"}];o.appendChild(n).animate(a,1e3).onfinish=()=>n.remove()}var mi={card:[[190,0,.06]],points:[[660,0,.09],[880,.07,.14]],refusal:[[180,0,.1],[140,.09,.16]],tick:[[1100,0,.04]],win:[523,659,784,1047].map((o,e)=>[o,e*.11,.4])},re=class{isOn=!1;context;constructor(e){e.addEventListener("abort",()=>this.context?.close())}play(e){if(!this.isOn)return;this.context??=new AudioContext;let{context:t}=this;t.resume();for(let[i,s,n]of mi[e]){let a=t.currentTime+s,r=new OscillatorNode(t,{type:"triangle",frequency:i}),d=new GainNode(t,{gain:.16});d.gain.setValueAtTime(.16,a).exponentialRampToValueAtTime(.001,a+n),r.connect(d).connect(t.destination),r.start(a),r.stop(a+n)}}};var gi=6,ae=class{constructor(e){this.words=e}words;node=c("div",{class:"speech",role:"log","aria-live":"polite"});say(...e){let t=e.filter(Boolean).join(". ").replace(/([.!?])\. /g,"$1 ");if(t)for(this.node.append(c("div",{},this.words.spellOutCards(t)));this.node.children.length>gi;)this.node.firstChild?.remove()}forget(){this.node.replaceChildren()}},G=class{node=c("div",{class:"toast",hidden:""});alarm;constructor(e){this.alarm=new k(e)}show(e,t=""){x(this.node,e),this.node.dataset.tone=t,this.node.hidden=!e,t==="bad"?this.alarm.set(3e3+50*e.length,()=>this.show("")):this.alarm.cancel()}};var bi=[60,30,10,5],de=class{constructor(e,t,i){this.view=e;this.table=t;this.speech=new ae(e.words),this.sound=new re(i),this.celebration=new ne(e,t,i),this.toast=new G(i),this.banner=new G(i),this.banner.node.classList.add("banner")}view;table;speech;toast;banner;sound;celebration;last;health="connected";seconds=0;tell(e,t="bad"){this.toast.show(e,t),t!=="award"&&this.speech.say(e),e&&t==="bad"&&this.sound.play("refusal")}scene(e){let t=this.last;this.last=e,this.sound.isOn=e.settings.sound,!(!t||t===e)&&(e.board&&!Be(e.board).length&&this.speech.forget(),e.deal_serial===t.deal_serial&&e.news?.n!==t.news?.n&&this.news(e,t),e.notice?.n!==t.notice?.n&&(this.tell(e.notice?.text??"",e.notice?.tone),e.notice?.card&&e.notice.tone==="bad"&&this.view.shake(e.notice.card)),e.coach&&e.coach.text!==t.coach?.text&&!e.coach.slider&&this.speech.say(e.coach.text),e.panel?.kind!=="won"&&this.celebration.stop(),e.panel&&e.panel.id!==t.panel?.id&&(this.speech.say(e.panel.title),e.panel.kind==="won"&&!t.panel&&(this.celebration.start(),this.sound.play("win"))))}link(e){if(e===this.health)return;this.health=e;let t=e==="silent"&&this.table.matches(".page")?"page_silent":e,i=e==="connected"?"":this.view.words.say(`browser.${t}`);this.banner.show(i,e),this.speech.say(i)}time(e){let t=Math.ceil(e/1e3);bi.some(i=>t<=i&&i<this.seconds)&&t&&this.speech.say(this.view.words.say("browser.seconds_left",{seconds:t})),t&&t<this.seconds&&e<=oe&&this.sound.play("tick"),this.seconds=t}news({news:e,board:t},i){if(!e||!t||!i.board)return;let s=new Set(Be(i.board)),n=e.said?Be(t).filter(d=>!s.has(d)):[];this.speech.say(e.said,...n.map(d=>this.view.words.say("browser.turned_up",{card:this.view.words.cardName(d)})),...e.awards,e.awards.length?this.view.words.say("browser.score_is",{score:this.view.words.figure(t.score)}):"");let{points:a}=e,r=e.pile&&this.view.layout&&C(this.view.layout,e.pile);a>0&&this.sound.play("points"),a&&r&&ut(this.view.node,a,r,this.view.words)}},Be=o=>o.piles.flatMap(e=>e.cards.flatMap(t=>t.face??[]));var mt=250,le=class{constructor(e,t,i){this.host=e;this.listener=t;B()&&(this.pane=new q(()=>{t.paneChanged(),this.check()},i)),document.addEventListener("visibilitychange",()=>this.check(),{signal:i});let s=new k(i),n=()=>{s.set(mt,n),this.pane?.measure(),this.check()};s.set(mt,n)}host;listener;isShown=!0;pane;notebook=null;wasConnected=!1;check(){let{host:e,pane:t}=this;if(t&&this.wasConnected&&!e.isConnected){this.listener.removed();return}this.wasConnected||=e.isConnected;let i=!document.hidden&&t?.height!==0&&this.isInShownPlace();i!==this.isShown&&(this.isShown=i,this.listener.shownChanged())}isInShownPlace(){this.notebook=this.host.closest(".jp-Notebook")??this.notebook;let e=this.host.closest(".jp-Cell:not(.lm-mod-hidden)");return gt(e&&this.notebook&&!gt(e)?this.notebook:this.host)}},gt=o=>o.checkVisibility?.({visibilityProperty:!0})!==!1&&o.getBoundingClientRect().width>0;var ce=class{constructor(e,t){this.view=e;this.sender=t}view;sender;get canMove(){return this.sender.canMove()}canGrab({card:e,pile:t,index:i}){return!e?.face||e.down||!t.grab||this.view.prediction?.lifted.has(e.id)||t.dim&&!this.isAhead?!1:t.grab==="run"||i===t.cards.length-1}click(e){let{card:t,pile:i}=e,s=this.view.prediction;if(!(!this.canMove||!s))if(i.draws)this.sender.move("draw",s.board.draw||this.isAhead?{kind:"draw"}:void 0);else{if(!t||s.lifted.has(t.id))return;!t.face||t.down?this.isAhead||this.sender.tell(this.view.words.say("browser.is_face_down")):t.click&&!s.touched.has(t.click)?this.sender.move(this.nameOf(e),{kind:"move",card:t.id,to:t.click}):this.sender.move(this.nameOf(e),this.isAhead?{kind:"lift",card:t.id}:void 0)}}drop(e,t){let{card:i}=e;if(!this.canMove||!i?.face||t.target===void 0)return;let n=this.legalDestination(e,t)??(this.isAhead?t:void 0);this.sender.move(`${this.nameOf(e)}>${t.target}`,n&&{kind:"move",card:i.id,to:n.id})}pileUnder(e,t){let i=this.view.layout;if(!i)return;let s=t.width*t.height,n=l=>D(t,i.zone(l))/s;if(D(t,e)/s>.6)return;let a=this.piles.filter(l=>l.target!==void 0&&l.id!==e.pile.id&&n(l)>0).sort((l,p)=>n(p)-n(l)),[r]=a,d=r&&n(r)>.3?r:void 0;return this.isAhead&&r&&n(r)>.5?r:a.find(l=>this.legalDestination(e,l))??d}lightTargets(e,t){let i=this.view.layout;if(!i)return;let s=e&&t&&this.legalDestination(e,t),n=(e?.card?.to??[]).map(a=>C(i,a));this.view.ring("target",n),this.view.ring("chosen",s?[C(i,s.id)]:[])}legalDestination({card:e},t){return this.piles.find(i=>i.target===t.target&&e?.to?.includes(i.id))}mayFit(e,t){let i=this.view.prediction?.touched;return!!(this.legalDestination(e,t)||i?.has(t.id)||i?.has(e.pile.id))}nameOf(e){return this.view.prediction?.board.has_equal_cards?He(e):`${e.card?.face}`}get piles(){return this.view.prediction?.board.piles??[]}get isAhead(){return!!this.view.prediction?.isAhead}};var pe=class{constructor(e,t){this.moves=e;this.selected=t}moves;selected;picksUp=!1;toggled;click(e){let{moves:t,selected:i}=this,s=i.spot;this.toggled=void 0,e?s&&e.card?.id===s.card?.id?(this.toggled=e.card?.id,i.putBack()):s&&this.picksUp&&this.isAimedAt(s,e)?(i.release(),t.drop(s,e.pile)):this.picksUp&&t.canGrab(e)?(this.toggled=e.card?.id,i.pickUp(e)):(i.release(),t.click(e)):i.putBack()}clickAgain(e){!this.picksUp||!e.card||e.card.id!==this.toggled||(this.selected.release(),this.moves.click(e))}isAimedAt(e,t){return t.pile.target===void 0||t.pile.id===e.pile.id?!1:this.moves.mayFit(e,t.pile)||!this.moves.canGrab(t)}};var bt=500,wi={mouse:8,finger:20},he=class{shouldIgnore=!1;repeater;add(e,t){this.shouldIgnore=e&&(this.repeater?t!==this.repeater:!this.shouldIgnore),this.shouldIgnore||(this.repeater=t)}},fe=class{constructor(e,t,i){this.host=e;this.repeaterAt=t;let s={signal:i,capture:!0};S(window,["pointerdown"],s,n=>this.press(n)),S(window,["pointercancel"],s,()=>this.forget()),S(window,["pointerup"],s,n=>{n.pointerId===this.down?.pointerId&&(this.up=n)}),S(window,["mousedown","click","dblclick"],s,n=>{let a=this.hasChanged||P(n).closest("button, a");this.shouldIgnore&&n.detail&&a&&(n.preventDefault(),n.stopImmediatePropagation())})}host;repeaterAt;run=new he;down;up;pressed;hasChanged=!1;get shouldIgnore(){return this.run.shouldIgnore}forget(){this.down=this.up=void 0}press(e){let t=e.button===0&&this.follows(e),i=e.composedPath().includes(this.host);this.run.add(t,i?this.repeaterAt(e):void 0),this.hasChanged=P(e)!==this.pressed,this.pressed=P(e),this.forget(),i&&e.button===0&&(this.down=e)}follows({screenX:e,screenY:t,timeStamp:i,pointerType:s}){let{down:n,up:a}=this;if(!n||!a||i-a.timeStamp>bt)return!1;let r=wi[s==="mouse"?"mouse":"finger"];return[n,a].some(d=>Math.hypot(d.screenX-e,d.screenY-t)<=r)}},ue=class{run=new he;last={key:"",timeStamp:0};shouldIgnore({key:e,timeStamp:t,repeat:i},s){let n=e===this.last.key&&t-this.last.timeStamp<=bt;return this.last={key:e,timeStamp:t},i&&!s?!0:(this.run.add(i||n&&(e==="Enter"||e===" "),s),this.run.shouldIgnore)}};var vi={ArrowLeft:0,ArrowRight:0,ArrowUp:-.15,ArrowDown:.15,PageUp:-.85,PageDown:.85," ":.85,Home:-1e3,End:1e3},K=o=>o.matches("textarea, input:not([type=range])");function me({key:o,code:e,ctrlKey:t,metaKey:i,altKey:s}){if(!(!(t||i)||s))return(/^[ -~]$/.test(o)?o:e.replace("Key","")).toLowerCase()}var V=o=>me(o)==="s"&&!o.shiftKey,xi=["p","j","tab","pageup","pagedown"],yi=["BracketLeft","BracketRight"];function Re(o){let{key:e,code:t,shiftKey:i,altKey:s,ctrlKey:n,type:a}=o,r=me(o);return V(o)||r&&i&&yi.includes(t)||n!==s&&(s?t.startsWith("Digit"):t==="Backquote")?!0:e==="F1"||xi.includes(r??"")||a==="keyup"&&e==="Control"}var $e=o=>vi[o];var ki=1e3,Si=3e4,ge=class{constructor(e,t,i){this.host=e;this.focus=t;let s=n=>{this.isLeavingUntil=Math.max(this.isLeavingUntil,performance.now()+n)};S(e,["focusout"],{signal:i},()=>s(ki)),S(e,["keydown"],{signal:i},n=>{V(n)||s(Si)}),S(e,["focusin"],{signal:i},()=>{this.isLeavingUntil=0})}host;focus;isLeavingUntil=0;hadFocus=!1;shownChanged(e){e&&this.hadFocus&&this.focus();let t=this.host.matches(":focus-within")||performance.now()<this.isLeavingUntil;this.hadFocus=!e&&!document.hidden&&t}};var Ei="data-lm-suppress-shortcuts",Mi=".panel, .coach :is(p, input)",Li=["pointerdown","mousedown","click","auxclick","dblclick","dragstart"];function wt(o,e,t){let i=d=>d.composedPath().includes(o),s=()=>o.shadowRoot?.activeElement,n=o.hasAttribute("data-page")&&window.parent===window,a=()=>(n&&document.activeElement===document.body&&e.focus(),!!s()),r={signal:t,capture:!0};S(window,["pointerdown","focusin"],r,d=>{n=i(d)}),S(window,["keydown","keypress","keyup"],r,d=>{a()&&(o.toggleAttribute(Ei,!Re(d)),!Re(d)&&(d.stopImmediatePropagation(),d.type==="keydown"&&e.keyDown(d,s()??o)))}),S(window,["beforeinput","paste","cut","copy"],r,d=>{a()&&(d.stopImmediatePropagation(),!i(d)&&d.type!=="copy"&&d.preventDefault())}),S(o,Li,{signal:t},d=>{d.type==="click"&&P(d).matches("a[download]")||d.stopPropagation()}),S(o,["mousedown"],{signal:t},d=>{P(d).closest(Mi)||(d.preventDefault(),e.focus())}),S(o,["contextmenu"],{signal:t},d=>{d.stopPropagation();let l=P(d),p=l.closest(".panel")&&String(getSelection());K(l)||l.matches("a, img")||p||d.preventDefault()})}var Ai={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},be=class{constructor(e,t,i){this.view=e;this.moves=t;this.selected=i}view;moves;selected;cursor;keyed;press(e,t){let{cursor:i}=this,s=Ai[e];if(e==="Escape"&&this.selected.spot)this.selected.putBack();else if(s&&t)this.cursor=(i&&this.nearest(i,s))??i;else if((e==="Enter"||e===" ")&&t&&i)this.actOn(i,e===" ");else if(!this.pressPileKey(e.toLowerCase()))return!1;return this.view.cards.finishDealing(),this.draw(),!0}drawsFrom(e){let i=e==="Enter"||e===" "?this.cursor:this.spotFor(e.toLowerCase());return i?.pile.draws?i.pile:void 0}draw(){let{layout:e}=this.view,t=this.stops(),i=this.cursor,s=r=>i&&r.pile.id===i.pile.id&&r.index===i.index,n=i&&e&&C(e,i.pile.id),a=i?.pile.fan==="down"?t.find(s):void 0;this.cursor=a??n??(i&&this.nearest(i))??t[0],this.view.ring("cursor",[this.cursor]),g(this.view.node,"aria-activedescendant",this.cursor&&X(this.cursor))}stops(){let e=i=>i.index===i.pile.cards.length-1;return(this.view.layout?.spots??[]).filter(i=>e(i)||i.pile.fan==="down"&&i.card?.face)}nearest(e,t){let i=n=>{let[a,r]=[n.x-e.x,n.y-e.y];if(!t)return Math.hypot(a,r);let d=a*t[0]+r*t[1],l=Math.abs(a*t[1]+r*t[0]),p=n.pile.fan==="down"&&e.pile.fan==="down";return p&&t[1]&&l>e.width/2?1/0:d>0?d+l*(p&&t[0]?.1:3):1/0};return this.stops().filter(n=>i(n)<1/0).sort((n,a)=>i(n)-i(a))[0]}actOn(e,t){let i=this.selected.spot;i?.pile.id===e.pile.id?this.selected.putBack():i&&!e.pile.draws?(this.selected.release(),this.moves.drop(i,e.pile)):t&&this.moves.canGrab(e)?this.pickUp(e,!1):(this.selected.release(),this.moves.click(e))}pickUp(e,t){this.keyed=t?e.card?.id:void 0,this.selected.pickUp(e)}spotFor(e){let t=this.view.prediction?.lifted,i=({card:s})=>s&&t?.has(s.id);return this.stops().findLast(s=>s.pile.key===e&&!i(s))}pressPileKey(e){let t=this.spotFor(e);if(!t)return!1;this.cursor=t;let i=this.selected.spot;return i&&!t.pile.draws?this.putDown(i,t):t.pile.fan&&this.moves.canGrab(t)?this.pickUp(t,!0):t.pile.target===void 0&&this.actOn(t,!1),!0}putDown(e,t){let i=this.stops().filter(n=>n.pile.id===e.pile.id),s=this.keyed===e.card?.id?i.reverse():[e];if(this.selected.release(),t.pile.id===e.pile.id)this.moves.click(s.find(n=>n.card?.click)??e);else{let n=s.findLast(a=>this.moves.legalDestination(a,t.pile));this.moves.drop(n??e,t.pile)}}};var vt={ms:220,cardWidths:.25};function xt(o,e){let{view:t,moves:i,selected:s,clicks:n,doubles:a}=o,{node:r,cards:d}=t,l,p=(f,m)=>r.addEventListener(f,m,{signal:e,passive:!1}),h=({spot:f,from:m},y)=>{let[w,_]=t.pointOf(y),[O,T]=[w-m[0],_-m[1]],E={...f,x:f.x+O,y:f.y+T};return{now:t.find(f.card?.id),carried:E,distance:Math.hypot(O,T)}},u=()=>{l=void 0,d.letGo(),i.lightTargets(s.spot)};p("pointerdown",f=>{if(f.button!==0||l||(r.focus({preventScroll:!0}),!i.canMove))return;let m=t.spotUnder(f);if(m&&d.finishDealing(),!m||m.pile.draws){a.shouldIgnore||n.click(m);return}let y=t.pointOf(f);l={pointer:f.pointerId,spot:m,from:y,since:f.timeStamp,isDragging:!1},r.setPointerCapture(f.pointerId),i.canGrab(m)&&!s.spot&&!a.shouldIgnore&&(d.carry(t.runFrom(m),0,0),i.lightTargets(m))}),p("mousedown",f=>{f.preventDefault(),r.focus({preventScroll:!0})}),p("touchstart",f=>{l&&i.canGrab(l.spot)&&f.cancelable&&f.preventDefault()}),p("pointermove",f=>{if(l?.pointer!==f.pointerId)return;let{now:m,carried:y,distance:w}=h(l,f);l.isDragging||=w>5,!(!m||!i.canGrab(m)||!i.canMove||s.spot&&!l.isDragging)&&(d.carry(t.runFrom(m),y.x-m.x,y.y-m.y),i.lightTargets(m,i.pileUnder(m,y)))}),p("pointerup",f=>{if(l?.pointer!==f.pointerId)return;let{now:m,carried:y,distance:w}=h(l,f),_=f.timeStamp-l.since<vt.ms&&w<vt.cardWidths*y.width,O=!l.isDragging||_,{spot:T}=l,E=t.prediction;if(u(),O)a.shouldIgnore?m&&n.clickAgain(m):(m||!T.card)&&n.click(m??T);else{a.forget(),s.release();let N=m&&i.canGrab(m)&&i.pileUnder(m,y);N&&i.drop(m,N)}t.prediction===E&&t.draw()}),p("lostpointercapture",f=>{l?.pointer!==f.pointerId||f.target!==r||(u(),t.draw())})}var we=class{constructor(e,t,i){this.view=e;this.moves=t;this.speak=i}view;moves;speak;taken;get spot(){let{taken:e}=this,t=this.view.find(e?.card?.id);return t&&t.pile.id===e?.pile.id&&t.card?.face===e.card?.face&&this.moves.canMove&&this.moves.canGrab(t)?t:void 0}pickUp(e){this.moves.canMove&&(this.taken=e,this.speak(this.view.words.say("browser.picked_up",{card:this.view.words.cardName(e.card?.face)})),this.draw())}putBack(){this.release()&&this.speak(this.view.words.say("browser.put_back"))}release(){let{spot:e}=this;return this.taken=void 0,this.light(),e}draw(){this.spot?this.light():this.taken&&this.release()}light(){this.view.ring("picked",[this.spot]),this.moves.lightTargets(this.spot)}};var Ti={pause:"M8.5 5v14M15.5 5v14",play:"M8 5v14l11-7Z",previous:"M6 6v12M18 6v12l-8-6Z",next:"M18 6v12M6 6v12l8-6Z",undo:"M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10H9",redo:"m16 5 4 4-4 4M20 9H10a5 5 0 0 0 0 10h5",full_screen:"M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",hint:"M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6.5a6 5.5 0 0 1 12 0c0 3.5-3 4.5-3 6.5Z",hand_in:"M12 15V4M8 8l4-4 4 4M4 14v6h16v-6",delete:"M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",analyse:"M5 20V9M12 20V4M19 20v-7",summary:"M5 5h14M5 10h14M5 15h14M5 20h8",close:"m6 6 12 12M18 6 6 18",menu:"M4 6h16M4 12h16M4 18h16",help:"M8.5 8.5a3.5 3.5 0 1 1 5.5 3c-1.3.9-2 1.5-2 3M12 19h0"};function I(o,e){let{id:t,label:i,icon:s,key:n,style:a=""}=o,r=s&&Ti[s],d=c("button",{type:"button",class:`${a} ${r?"icon":""}`,"data-button":t,"data-repeats":o.repeats?t:void 0,"aria-keyshortcuts":n,"aria-label":r?i:void 0,title:n?`${i} (${n.length>1?n:n.toUpperCase()})`:r&&i},...r?[Pi(r),c("span",{},i)]:[i]);return yt(d,o),d.onclick=()=>d.ariaDisabled!=="true"&&e(o),d}var Pi=o=>b("svg",{viewBox:"0 0 24 24","aria-hidden":"true"},b("path",{d:o})),ve=o=>o.closest("[data-repeats]")?.dataset.repeats;function yt(o,e){g(o,"aria-disabled",e.enabled?void 0:"true")}var $=class{constructor(e,t=c("div")){this.press=e;this.node=t}press;node;drawn=new Map;draw(e){let t=new Map;for(let i of e){let s=JSON.stringify({...i,enabled:void 0}),n=this.drawn.get(s)??I(i,this.press);yt(n,i),t.set(s,n)}for(let[i,s]of this.drawn)t.has(i)||s.remove();[...t.values()].forEach((i,s)=>{let n=this.node.children[s]??null;n!==i&&this.node.insertBefore(i,n)}),this.drawn=t}};var xe=class{constructor(e,t,i,s){this.board=e;this.keyboard=t;this.panel=i;this.offer=s}board;keyboard;panel;offer;doubles=new ue;keyDown(e,t){let{key:i,ctrlKey:s,metaKey:n,altKey:a,shiftKey:r}=e,d=this.doubles.shouldIgnore(e,this.repeater(i,t)),l=s||n||a;if(e.isComposing||Ci(i,t)&&(K(t)||!l))return!1;if(i==="Enter"&&(l||r))return!0;if(l)return this.command(e);let p=this.controlFor(i),h=i.length===1||i==="Enter"||i==="Escape";if(d&&h)return!0;if(kt(i,t))return!1;if(i==="Enter"&&this.offer.enter(t))return!0;let u=this.panel.isOpen?this.panel.pressKey(i):this.keyboard.press(i,t===this.board);return!u&&p&&this.offer.press(p),u||!!p||this.scroll(i,t)}command(e){let t=me(e);if(t!=="z"&&t!=="y")return t==="a";let i=t==="z"&&!e.shiftKey?"undo":"redo",s=this.offer.controls().find(n=>n.id===i);return s&&this.offer.press(s),!0}controlFor(e){return this.offer.controls().find(t=>t.key===e.toLowerCase())}repeater(e,t){if(kt(e,t))return ve(t);let i=this.controlFor(e);return i?.repeats?i.id:this.panel.isOpen?void 0:this.keyboard.drawsFrom(e)?.id}scroll(e,t){let i=$e(e),s=t.matches(".coach p")?t:this.panel.scroller;return i&&s?.scrollBy(0,i*s.clientHeight),i!==void 0}},kt=(o,e)=>o==="Enter"?e.matches("button, a"):o===" "&&e.matches("button");function Ci(o,e){return o==="Escape"||K(e)&&o.startsWith("Page")?!1:e.matches("[type=range]")?o!==" "&&$e(o)!==void 0:e.matches(o==="Enter"?"select, textarea":"input, select, textarea")}var Et="solitaire-widget last seen",St="solitaire-widget visitor";function Mt(o){try{return JSON.parse(localStorage.getItem(o)??"null")}catch{return null}}function Lt(o,e){try{localStorage.setItem(o,JSON.stringify(e))}catch{}}function U(){let o=Mt(Et);return Array.isArray(o)?o.filter(Boolean):[]}function At(){let o=Mt(St);if(typeof o=="string"&&/^[0-9a-f]{32}$/.test(o))return o;let e=crypto.getRandomValues(new Uint8Array(16)),t=Array.from(e,i=>i.toString(16).padStart(2,"0")).join("");return Lt(St,t),t}var ye=class{game;movesAfter=0;moves=[];addMove(e,t,i,s){(s||e.game_id!==this.game)&&this.restart(e),this.moves.push([t,i])}record(e,t){let{game_id:i,news:s}=e;if(!i||!s||!e.open)return;i!==this.game&&this.restart(e);let n=U();if(n.some(d=>d.game===i&&d.events>s.n))return;let a={game:i,events:s.n,ms_left:t,moves_after:this.movesAfter,moves:this.moves},r=n.filter(d=>d.game!==i);Lt(Et,[a,...r].slice(0,4))}restart(e){this.game=e.game_id,this.movesAfter=e.news?.n??0,this.moves=[]}};var Tt=o=>JSON.parse(JSON.stringify(o??{},(e,t)=>t??void 0)),Fe=new Set,Pt=1e3,_i=16e3,Oi=4e3,ke=class{constructor(e,t,i){this.model=e;this.page=t;this.signal=i;this.scene=Tt(e.get("scene")),Fe.add(this),this.alarm=new k(i),this.kernel=e.widget_manager?.kernel??void 0;let s=()=>this.receive(),n=()=>this.checkComm(),a=()=>this.isConnected?this.hello(!0):t.changed();e.on("change:scene",s),e.on("comm_live_update",n),this.kernel?.connectionStatusChanged?.connect(a),addEventListener("pagehide",()=>this.setLeft(!0),{signal:i}),addEventListener("pageshow",()=>this.setLeft(!1),{signal:i}),i.addEventListener("abort",()=>{e.off("change:scene",s),e.off("comm_live_update",n),this.kernel?.connectionStatusChanged?.disconnect(a),Fe.delete(this),this.setLeft(!0)}),n()}model;page;signal;scene;pending=[];client=Math.random().toString(36).slice(2,12);count=0;lastAnswered=0;commIsDead=!1;hasLeft=!1;saidHidden=!1;kernel;alarm;get health(){if(this.commIsDead)return"gone";let e=this.waited();return!this.isConnected||e>=this.timeoutMs?"silent":e>=Pt?"waiting":"connected"}get hasFirstReply(){return this.lastAnswered>0}hello(e=!this.count&&this.isOnlyView){let t={kind:"hello",ms_left:this.page.msLeft(),is_returning:e,languages:globalThis.navigator?.languages?.join(),visitor:this.scene.wants_visitor?At():void 0,last_seen:U()};this.send(t,this.isHidden?R:void 0)}send(e,t){let i=++this.count;this.saidHidden=this.isHidden,this.pending.push({n:i,intent:e,guess:t,sentAt:performance.now()});try{let{client:s,lastAnswered:n}=this;this.model.send({...e,n:i,client:s,last_answered:n,is_hidden:this.saidHidden,deal_serial:this.scene.deal_serial})}catch{this.commIsDead=!0}this.update()}setLeft(e){this.hasLeft=e,e?this.send({kind:"bye",ms_left:this.page.msLeft()},R):this.hello(!1)}get isOnlyView(){return[...Fe].every(e=>e===this||e.scene.model!==this.scene.model)}get isHidden(){return!this.page.isShown()||this.health==="silent"}get isConnected(){return(this.kernel?.connectionStatus??"connected")==="connected"}get timeoutMs(){return this.lastAnswered||this.kernel?_i:Oi}waited(){let[e]=this.pending;return e?performance.now()-e.sentAt:0}receive(){let e=Tt(this.model.get("scene"));if(!(e.serial>(this.scene.serial??0)))return;this.scene=e,this.commIsDead=!1,this.lastAnswered=e.answered[this.client]??this.lastAnswered,this.pending=this.pending.filter(({n:i})=>i>this.lastAnswered),!e.viewers.includes(this.client)&&!this.hasLeft&&!this.pending.length?this.hello(!1):this.update()}update(){if(this.signal.aborted)return;let e=this.waited(),t=[Pt,this.timeoutMs].find(i=>i>e);this.pending.length&&t?this.alarm.set(t-e+5,()=>this.update()):this.alarm.cancel(),this.page.changed(),this.isHidden!==this.saidHidden&&this.isConnected&&!this.hasLeft&&this.hello(!1)}async checkComm(){if(this.scene.model)try{let e=await this.model.widget_manager?.get_model?.(this.scene.model);this.commIsDead=e?.comm_live===!1,this.update()}catch{}}};var Ct=.16,Se=class{constructor(e){this.seek=e;this.surface.oninput=()=>e(Number(this.surface.value))}seek;area=b("path",{class:"area"});line=b("path",{class:"line"});label=c("span",{class:"chart-name"});cursor=c("i",{class:"cursor"});surface=c("input",{type:"range",tabindex:"-1","aria-hidden":"true"});marks=c("div");node=c("div",{class:"chart",hidden:""},b("svg",{viewBox:"0 0 1 1",preserveAspectRatio:"none","aria-hidden":"true"},this.area,this.line),this.cursor,this.surface,this.marks);drawn;most=1;draw(e,t,i){this.node.hidden=this.label.hidden=!e,this.most=Math.max(1,i),this.surface.max=String(i),this.surface.value=String(t),this.cursor.style.left=We(t/this.most);let s=JSON.stringify(e);if(!e||s===this.drawn)return;this.drawn=s;let n=e.points.map(([,h])=>h),[a,r]=[Math.min(...n),Math.max(...n)],d=h=>Ct+(1-2*Ct)*(r-h)/(r-a||1),l=e.points.map(([h,u])=>`${h/this.most} ${d(u)}`).join("L");g(this.line,"d",l?`M${l}`:void 0),g(this.area,"d",l?`M${l}V1H0Z`:void 0),this.label.textContent=this.node.title=e.label;let p=new Map(e.points.map(([h,u])=>[h,d(u)]).reverse());this.marks.replaceChildren(...e.marks.map(([h,u])=>this.mark(h,p.get(h)??.5,u)))}mark(e,t,i){let s=c("button",{type:"button",class:"mistake",title:i,"aria-label":i});return s.style.left=We(e/this.most),s.style.top=We(t),s.onclick=()=>this.seek(e),s}},We=o=>`${(100*o).toFixed(2)}%`;var Ee=class{constructor(e){this.press=e;this.buttons=new $(t=>e(t,{reply:this.box.value})),this.node.append(this.buttons.node)}press;box=c("input",{type:"text",name:"reply",autocomplete:"off",spellcheck:"false",enterkeyhint:"done",maxlength:"40"});buttons;node=c("div",{class:"reply",role:"group",tabindex:"-1",hidden:""},this.box);form;step=-1;get isOpen(){let{check:e,choices:t=[]}=this.form??{};return!!e?.enabled||t.some(({button:i})=>i.enabled)}draw(e,t){let i=this.box.readOnly&&!!e?.check?.enabled;(t!==this.step||i)&&(this.box.value=""),this.form=e,this.step=t,this.node.hidden=!e,this.box.hidden=!e?.check,this.box.readOnly=!e?.check?.enabled;for(let n of[this.node,this.box])g(n,"aria-label",e?.label);g(this.box,"placeholder",e?.label);let s=e?.choices??[];this.buttons.draw(e?.check?[e.check]:s.map(({button:n})=>n)),s.forEach(({verdict:n},a)=>{let r=this.buttons.node.children[a];r&&g(r,"data-verdict",n||void 0)})}focus(){(!this.box.hidden&&!matchMedia("(pointer: coarse)").matches?this.box:this.node).focus({preventScroll:!0})}pressEnter(e){return e!==this.box||!this.form?.check?.enabled?!1:(this.press(this.form.check,{reply:this.box.value}),this.box.select(),!0)}};var _t=6,F=class{sign=c("span");node=c("div",{class:"more","aria-hidden":"true"},this.sign);observer=new ResizeObserver(()=>this.draw());box=null;constructor(e,t){e.follow(()=>x(this.sign,e.say("browser.more"))),this.sign.onclick=()=>this.box?.scrollBy(0,.8*this.box.clientHeight),t.addEventListener("abort",()=>this.observer.disconnect())}watch(e){if(this.observer.disconnect(),this.box=e,!!e){e.addEventListener("scroll",()=>this.draw());for(let t of[e,...e.children])this.observer.observe(t);this.draw()}}draw(){let{scrollHeight:e=0,scrollTop:t=0,clientHeight:i=0}=this.box??{},s=this.node.offsetHeight;this.node.classList.toggle("needed",e-i-s>_t);let n=e-t-i>_t;this.node.classList.toggle("shown",n)}};var Me=class{constructor(e,t,i){this.press=e;this.more=new F(t,i),this.text.after(this.more.node),this.more.watch(this.text),this.slider.oninput=()=>this.slide()}press;title=c("strong");text=c("p",{tabindex:"0"});slider=c("input",{type:"range",min:"0"});steps=c("div",{class:"steps",role:"img"});key=c("ul",{class:"key"});progress=c("progress",{class:"progress",hidden:""});chart=new Se(e=>{this.slider.value=String(e),this.slide()});reply=new Ee((e,t)=>this.press(e,t));more;node=c("div",{class:"coach",hidden:"",tabindex:"-1"},this.title,this.slider,this.steps,this.progress,this.chart.label,this.chart.node,this.text,this.key,this.reply.node);coach;isAnswered=!0;hasSlid=!1;deal=0;draw(e,t,i){this.coach=e,this.isAnswered=t,!(!e&&this.node.hidden)&&(this.node.hidden=!e,x(this.title,e?.title??""),this.text.textContent!==e?.text&&(this.text.scrollTop=0),x(this.text,e?.text??""),this.drawSteps(e?.steps),this.reply.draw(e?.reply,i),this.key.replaceChildren(...(e?.key??[]).map(([s,n])=>c("li",{class:s,title:n},document.createTextNode(n)))),this.node.classList.toggle("review",!!e?.chart),this.chart.draw(e?.chart,e?.slider?.value??0,e?.slider?.most??0),this.progress.hidden=e?.progress===void 0,this.progress.value=e?.progress??0,g(this.progress,"aria-label",e?.title),this.slider.hidden=!e?.slider,this.more.node.hidden=!e?.steps,i!==this.deal&&this.keepHeight(),this.deal=i,e?.steps&&this.more.draw(),e?.slider&&(g(this.slider,"aria-label",e.slider.button.label),g(this.slider,"max",String(e.slider.most)),this.hasSlid?queueMicrotask(()=>this.sendSlide()):t&&(this.slider.value=String(e.slider.value))))}keepHeight(){let{style:e}=this.node;e.removeProperty("--kept-height"),this.more.node.classList.remove("needed");let t=this.coach?.steps&&this.node.offsetHeight;t&&e.setProperty("--kept-height",`${t+1}px`)}drawSteps(e){this.steps.hidden=!e,this.node.classList.toggle("lesson",!!e),this.node.classList.toggle("won",!!e?.won),e&&(g(this.steps,"aria-label",e.label),this.steps.replaceChildren(...e.states.map((t,i)=>c("i",{class:`${t} ${i===e.at?"here":""}`}))))}slide(){this.hasSlid=!0,this.sendSlide()}sendSlide(){!this.hasSlid||!this.isAnswered||!this.coach?.slider||(this.hasSlid=!1,this.press(this.coach.slider.button,{value:this.slider.value}))}};var zi=90,Hi=72,Ii=520,Ot=480,zt={width:1100,height:620},Ni=1.7,Le=class{constructor(e,t,i,s,n,a){this.host=e;this.table=t;this.pane=i;this.changed=n;s.follow(()=>x(this.offer,s.say("browser.offer_full_screen"))),this.offer.onclick=()=>this.toggleFullScreen();let r=new ResizeObserver(()=>requestAnimationFrame(()=>this.measure()));r.observe(t),a.addEventListener("abort",()=>r.disconnect()),addEventListener("resize",()=>this.measure(),{signal:a}),e.addEventListener("fullscreenchange",()=>this.measure(),{signal:a}),this.measureWindow()}host;table;pane;changed;offer=c("button",{type:"button",class:"enlarge",hidden:""});isLow=!1;isOffering=!1;width=0;toggleFullScreen(){this.isFullScreen?document.exitFullscreen():this.host.requestFullscreen()}offerFullScreen(e){this.isOffering=e;let{isLow:t,table:i}=this,s=this.isFullScreen||this.isPage&&window.parent===window,n=e&&document.fullscreenEnabled&&!s;this.offer.hidden=!(n&&(t||i.classList.contains("narrow")))}get isFullScreen(){return this.host.matches(":fullscreen")}get isPage(){return this.host.hasAttribute("data-page")}measure(){let[e,t]=[this.isLow,this.width];this.width=this.table.clientWidth,this.measureWindow();let{clientWidth:i,clientHeight:s}=this.table,n=Math.min(i/zt.width,s/zt.height,Ni);this.table.style.setProperty("--zoom",Math.max(1,n).toFixed(2)),this.table.classList.toggle("narrow",i<Ot),this.offerFullScreen(this.isOffering),(this.isLow!==e||this.width!==t)&&this.changed()}measureWindow(){let e=innerHeight;if((window.parent!==window||this.pane)&&!this.isFullScreen&&!this.isPage){if(this.pane?.height===0)return;let i=Math.min(outerHeight||1/0,screen.availHeight)-zi;e=document.getElementById("jupyter-config-data")?Math.min(e,i):i,this.pane?.height&&(e=this.pane.height+Hi),this.table.style.setProperty("--window",`${e}px`)}this.isLow=e<Ii&&this.host.clientWidth>=Ot,this.table.classList.toggle("low",this.isLow)}};function Ge(o,e,t){switch(o.type){case"text":return c("p",{},o.text);case"warning":return c("p",{class:"warning"},o.text);case"heading":return c("h3",{},o.text);case"code":return Ri(o.text,t);case"image":return c("img",{src:o.url,alt:o.text});case"download":return c("a",{href:Bi(o.text),download:o.name},o.label);case"offer":return c("div",{class:"offer"},c("span",{},o.text,...o.detail?[c("small",{},o.detail)]:[]),I(o.button,e),...o.delete?[I(o.delete,e)]:[]);case"sample":return c("div",{class:"sample"},M("back"),...o.items.map(Ht));case"columns":return c("div",{class:"columns"},...o.blocks.map(i=>Ge(i,e,t)));case"figure":return c("p",{class:"figure"},`${o.label} `,c("strong",{},o.text));case"list":return c("ul",{},...o.items.map(i=>c("li",{},i)));case"table":return c("table",{},c("thead",{},De("th",o.header)),c("tbody",{},...o.rows.map(i=>De("td",i))),...o.footer.length?[c("tfoot",{},De("td",o.footer))]:[]);case"fields":return c("div",{class:"fields"},...o.fields.map(i=>$i(i,e)));case"tiles":return c("div",{class:"tiles"},...o.tiles.map(i=>Fi(i,e)))}}function Bi(o){let e=Array.from(new TextEncoder().encode(o),t=>String.fromCharCode(t));return`data:application/json;base64,${btoa(e.join(""))}`}function Ri(o,e){let t=c("textarea",{readonly:"",rows:"3","aria-label":e.say("browser.code")},o),i=c("button",{type:"button",class:"copy"},e.say("browser.copy"));return i.onclick=async()=>{t.select(),(await navigator.clipboard?.writeText(o).then(()=>!0,()=>!1)||document.execCommand("copy"))&&(i.textContent=e.say("browser.copied"))},c("div",{class:"buttons"},t,i)}function De(o,e){return c("tr",{},...e.map(t=>c(o,{},t)))}function $i({name:o,label:e,value:t,hint:i,long:s,options:n,changed:a},r){let d=n?c("select",{name:o},...n.map(([l,p])=>c("option",{value:l},p))):c(s?"textarea":"input",{name:o,placeholder:i,autocomplete:"off",spellcheck:"false"});return d.value=t,d.oninput=()=>{a&&n||d.setAttribute("data-edited",""),a&&r(a)},c("label",{class:s?"long":void 0},c("span",{},e),d)}function Fi({title:o,text:e,look:t,faces:i,buttons:s},n){return c("div",{class:"tile","data-look":t,role:"group","aria-label":o},c("div",{class:"fan"},...i.map(Ht)),c("h3",{},o),c("p",{},e),c("div",{class:"buttons"},...s.map(a=>I(a,n))))}function Ht(o){let e=M(`face-${o}`);return e.style.color=`var(--ink-${o[1]})`,e}var Wi=500,Di=1e3,Gi=480,Ae=class{constructor(e,t,i){this.press=e;this.words=t;this.settling=new k(i),this.more=new F(t,i);let s=new ResizeObserver(()=>requestAnimationFrame(()=>this.placeLinks()));s.observe(this.node),i.addEventListener("abort",()=>s.disconnect())}press;words;node=c("div",{class:"veil",hidden:""});panel;drawn;readyAt=0;settling;more;get isOpen(){return!!this.panel}get scroller(){return this.node.querySelector(".blocks")}draw(e){let t=JSON.stringify(e);if(t===this.drawn)return!1;let i=e?.id!==this.panel?.id,s=i?[]:this.inputs().filter(r=>r.hasAttribute("data-edited")),n=i?void 0:this.focusedSelector(),a=i?0:this.scroller?.scrollTop??0;this.drawn=t,this.panel=e,this.node.hidden=!e,this.node.className=`veil ${e?.kind??""} ${i?"entering":""}`,this.node.replaceChildren(...e?this.build(e):[]);for(let r of s)this.inputs().find(({name:d})=>d===r.name)?.replaceWith(r);return this.placeLinks(),a&&this.scroller?.scrollTo(0,a),this.more.watch(this.scroller),n&&this.node.querySelector(n)?.focus({preventScroll:!0}),i&&this.settle(e),i&&!!e}focus(){let e=this.node.matches(".aside")?".peek":".panel";this.node.querySelector(e)?.focus({preventScroll:!0})}pressKey(e){if(e==="Enter")return performance.now()<this.readyAt||this.node.querySelector("button.primary")?.click(),!0;let t=this.panel?.buttons.find(i=>i.key?.toLowerCase()===e.toLowerCase());return t?(this.pressWithValues(t),!0):!1}placeLinks(){let e=this.node.querySelector(".wide .links");if(!e)return;let t=this.node.clientWidth<Gi,i=this.node.querySelector(t?".blocks":".panel > .buttons");e.parentElement!==i&&(i?.append(e),e.classList.toggle("buttons",t),this.more.watch(this.scroller))}settle(e){let t=e&&It(e)?Wi:0,i=e?.kind==="won"?Di:t;this.readyAt=performance.now()+t,this.node.toggleAttribute("data-settling",!!i),i?this.settling.set(i,()=>this.node.removeAttribute("data-settling")):this.settling.cancel()}pressWithValues=e=>{this.press(e,Object.fromEntries(this.inputs().map(({name:t,value:i})=>[t,i])))};inputs(){return[...this.node.querySelectorAll("[name]")]}focusedSelector(){let e=this.node.querySelector(":focus"),t=["name","data-button"].find(i=>e?.hasAttribute(i));return t&&`[${t}="${e?.getAttribute(t)}"]`}build(e){let t=this.pressWithValues,i=e.buttons.map(l=>I(l,t)),s=i.filter(l=>l.matches(".link")),n=i.filter(l=>!s.includes(l));s.length&&n.push(c("div",{class:"links"},...s));let a=e.blocks.map(l=>Ge(l,t,this.words)),r=c("div",{class:"panel",role:"dialog",tabindex:"-1","aria-label":e.title},c("h2",{},e.title),c("div",{class:"blocks",tabindex:"0"},...a),this.more.node,c("div",{class:"buttons"},...n));if(r.dataset.panel=e.id,!It(e))return[r];let d=c("button",{type:"button",class:"peek"},this.words.say("browser.see_table"));return d.onclick=()=>{let l=this.node.classList.toggle("aside");d.textContent=this.words.say(l?"browser.see_result":"browser.see_table"),this.focus()},[r,d]}},It=({kind:o})=>o==="closing"||o==="won";function Nt(o,e,{board:t,settings:i}){let{backs:s,inks:n,fourInks:a}=FROM_PYTHON,r=t?.look??"felt",d=Ki()?"dark":"light";g(o,"data-theme",i.theme==="auto"?d:i.theme),g(o,"data-look",r),g(o,"data-size",i.size),o.classList.toggle("bare",!t);let l=i.card_back==="auto"?s[r]:i.card_back;g(e,"href",`#back-${l}`);for(let[p,h]of Object.entries(i.four_colour?a:n))o.style.setProperty(`--ink-${p}`,h)}var Bt=()=>matchMedia("(prefers-color-scheme: dark)");function Ki(){let{dataset:o,classList:e}=document.body;if(o.jpThemeLight)return o.jpThemeLight==="false";let t=document.documentElement.getAttribute("theme");if(t==="dark"||t==="light")return t==="dark";if(e.contains("vscode-high-contrast-light"))return!1;if(e.contains("vscode-high-contrast"))return!0;let i=s=>[s,`${s}-theme`,`theme-${s}`,`vscode-${s}`].some(n=>e.contains(n));return i("dark")||!i("light")&&Bt().matches}function Rt(o,e){let t=new MutationObserver(o);t.observe(document.body,{attributeFilter:["class","data-jp-theme-light"]}),t.observe(document.documentElement,{attributeFilter:["theme"]});let i=Bt();i.addEventListener("change",o),e.addEventListener("abort",()=>{t.disconnect(),i.removeEventListener("change",o)})}var Te=class{phrases=FROM_PYTHON.words;written="";labels=[];use(e){let t=JSON.stringify(e)??"";if(t!==this.written){this.written=t,this.phrases=e??FROM_PYTHON.words;for(let i of this.labels)i()}}follow(e){this.labels.push(e),e()}name(e,t){this.follow(()=>g(e,"aria-label",this.say(t)))}say(e,t={}){return(this.phrases[e]??e).replace(/\{(\w+)\}/g,(s,n)=>String(t[n]))}cardName(e){if(!e)return this.say("browser.face_down");let t=this.say(`game.rank.${"A23456789TJQK".indexOf(e.charAt(0))+1}`);return this.say("game.card",{rank:t,suit:this.say(`game.suit.${e[1]}`)})}spellOutCards(e){return e.replace(/(10|[2-9AJQK])([♣♦♥♠])/g,(t,i,s)=>this.cardName(i.replace("10","T")+"CDHS"["\u2663\u2666\u2665\u2660".indexOf(s)]))}figure(e){let t=String(Math.abs(e)),s=t.length>=Number(this.say("number.fewest_digits_grouped"))?this.say("number.thousands"):"";return(e<0?"\u2212":"")+t.replace(/\B(?=(\d{3})+$)/g,()=>s)}};var $t={id:"full_screen",icon:"full_screen",enabled:!0},Ke={large:.84,low:.76},Pe=class{constructor(e,t,i){this.host=t;let{signal:s}=i,n=new ge(t,()=>this.focus(),s),a=new le(t,{shownChanged:()=>{this.link.update(),n.shownChanged(a.isShown)},paneChanged:()=>this.frame.measure(),removed:()=>i.abort()},s);this.link=new ke(e,{changed:()=>this.draw(),msLeft:()=>this.countdown.msLeft,isShown:()=>a.isShown},s),this.view=new Z(this.words,()=>{h.draw(),p.draw(),r.draw()},s);let r=new te(this.view);this.view.node.append(r.node,r.notes.node),this.reporter=new de(this.view,this.node,s),this.controls=new $(this.press,c("div",{class:"controls",role:"group"})),this.words.name(this.controls.node,"browser.controls"),this.panel=new Ae(this.press,this.words,s),this.coach=new Me(this.press,this.words,s);let d=()=>this.link.send({kind:"time_up"});this.countdown=new ie(()=>this.tick(),d,s);let l=new ce(this.view,{canMove:()=>this.canMove(),move:(E,N)=>this.move(E,N),tell:E=>this.reporter.tell(E)}),p=new we(this.view,l,E=>this.reporter.speech.say(E)),h=new be(this.view,l,p);this.clicks=new pe(l,p);let u=()=>{this.draw(),this.coach.keepHeight()};this.frame=new Le(t,this.node,a.pane,this.words,u,s);let{toast:f,banner:m,speech:y,celebration:w}=this.reporter,_=c("div",{class:"stage"},this.view.node,w.node),O=c("div",{class:"messages"},f.node,m.node,this.frame.offer);this.node.append(this.scoreboard.node,this.coach.node,_,O),this.node.append(this.panel.node,this.controls.node,y.node);let T=new fe(t,E=>this.repeaterAt(E),s);xt({view:this.view,moves:l,selected:p,clicks:this.clicks,doubles:T},s),this.listenToKeys(h,s),Rt(()=>this.draw(),s),this.node.classList.toggle("page",t.hasAttribute("data-page")),this.words.name(this.node,"browser.table"),this.link.hello()}host;node=c("div",{class:"table",role:"group"});back=b("use",{id:"back"});words=new Te;recorder=new ye;link;view;clicks;countdown;reporter;controls;panel;coach;frame;hasMoved=!1;dealOnShow=0;scoreboard=new se(this.words);listenToKeys(e,t){let{link:i,node:s}=this,n=new xe(this.view.node,e,this.panel,{controls:()=>i.scene.controls.filter(r=>r.enabled||i.pending.length),press:r=>this.press(r),enter:r=>this.coach.reply.pressEnter(r)}),a=(r,d)=>{r.ctrlKey||r.metaKey||r.altKey||s.classList.add("by-keys"),(this.reporter.celebration.stop()||n.keyDown(r,d))&&r.preventDefault()};if(B()){let r=c("div",{class:"reminder"});this.words.follow(()=>x(r,this.words.say("browser.keys_elsewhere"))),this.frame.offer.before(r);let d=l=>V(l)||s.classList.add("by-keys");this.host.addEventListener("keydown",d,{signal:t})}wt(this.host,{focus:()=>this.focus(),keyDown:a},t),s.addEventListener("pointerdown",()=>s.classList.remove("by-keys"),{signal:t})}fillPage(){this.frame.measure()}focus(){let{open:e,coach:t}=this.link.scene,i=t?.steps&&!e&&this.controls.node.querySelector("button.primary");this.panel.isOpen?this.panel.focus():this.coach.reply.isOpen?this.coach.reply.focus():i instanceof HTMLElement?i.focus({preventScroll:!0}):this.view.node.focus({preventScroll:!0,focusVisible:!1})}repeaterAt(e){let t=P(e),i=this.view.node.contains(t)?this.view.spotUnder(e)?.pile:void 0;return i?.draws?i.id:ve(t)}get guesses(){return this.link.pending.flatMap(({guess:e})=>e??[])}get mustHideCards(){let{scene:e,hasFirstReply:t}=this.link;return!!e.clock?.running&&(this.isStopped||!t)}get isStopped(){let{health:e}=this.link;return e==="silent"||e==="gone"||this.guesses.some(t=>t.kind==="hide")}canMove(){return this.link.scene.open&&!this.isStopped&&this.countdown.msLeft!==0}move(e,t){this.hasMoved=!0,this.reporter.toast.show(""),t&&this.reporter.sound.play("card");let i=!this.link.pending.some(({intent:n})=>n.kind==="move");this.recorder.addMove(this.link.scene,e,this.countdown.msLeft??0,i);let s=!t||t.kind==="lift";this.link.send({kind:"move",text:e,ms_left:this.countdown.msLeft,is_unpredicted:s},t)}press=(e,t)=>{if(e.id===$t.id){this.frame.toggleFullScreen();return}(e.style==="primary"||this.panel.isOpen)&&this.node.scrollIntoView({block:"nearest"});let i=e.pauses&&this.countdown.isRunning?R:void 0;this.link.send({kind:"press",text:e.id,values:t,ms_left:this.countdown.msLeft,last_seen:U(),has_hidden_cards:!!i},i)};draw(){let{scene:e,pending:t,health:i}=this.link;if(!e.serial)return;let s=!!this.host.shadowRoot?.activeElement;this.words.use(e.words),g(this.node,"lang",e.language),Nt(this.node,this.back,e),this.clicks.picksUp=e.settings.click==="pick_up",this.countdown.set(e.clock,this.isStopped,!t.length);let n=e.settings.size==="large"?Ke.large:1;this.view.heightKept=this.frame.isLow?Ke.low:n,e.coach?.steps?.is_still&&(this.view.heightKept=Ke.low);let a=[...this.guesses,...this.mustHideCards?[R]:[]];this.view.show(e.board?lt(e.board,a):void 0,e.deal_serial);let r=this.coach.reply.isOpen;this.coach.draw(e.coach,!t.length,e.deal_serial);let d={...$t,label:this.words.say("browser.full_screen")};this.controls.draw([...e.controls,...document.fullscreenEnabled?[d]:[]]);let l=this.panel.draw(e.panel);this.view.node.inert=this.coach.node.inert=this.panel.isOpen,this.controls.node.inert=e.panel?.kind==="wide",e.panel?.id==="menu"&&(this.hasMoved=!1);let p=e.panel?e.panel.id==="ready":e.open&&!e.clock;this.frame.offerFullScreen(p&&!this.hasMoved&&!e.coach),this.reporter.scene(e),this.reporter.link(i),this.drawTime(),g(this.node,"data-pending",String(t.length)),g(this.node,"data-serial",String(e.serial));let h=!!e.coach?.steps&&e.deal_serial!==this.dealOnShow,u=l||h||this.coach.reply.isOpen!==r;this.dealOnShow=e.deal_serial,s&&(u||!this.host.shadowRoot?.activeElement)&&this.focus()}drawTime(){let{board:e,clock:t}=this.link.scene,{msLeft:i=0,isRunning:s}=this.countdown;e&&this.scoreboard.draw(e,t,i),this.node.classList.toggle("urgent",s&&i<=oe),this.reporter.time(s?i:0),this.link.hasFirstReply&&this.recorder.record(this.link.scene,i)}tick(){this.drawTime();let{scene:e,pending:t}=this.link;e.board&&!t.length&&pt(e.board,this.countdown.msLeft??0)&&this.link.hello()}};function Vi({model:o,el:e,fillsPage:t=!1}){let i=new AbortController,s=c("div",{class:"solitaire-widget"});s.toggleAttribute("data-page",t);let n=b("defs"),a=new Pe(o,s,i);return n.innerHTML=FROM_PYTHON.art,n.append(a.back),s.attachShadow({mode:"open"}).append(c("style",{},Xe+je+Ue+Ve+qe),b("svg",{class:"art","aria-hidden":"true"},n),a.node),e.style.minWidth||="0",e.append(s),B()&&s.append(c("style",{},Ze)),t&&a.fillPage(),()=>{i.abort(),s.remove()}}var _n={render:Vi};export{_n as default};
