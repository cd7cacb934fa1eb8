import{$ as v,Aa as Bt,Ba as Dt,C as W,Ca as V,D as ae,Da as Ht,E as vt,Ea as fe,F as pe,Fa as Ft,G as q,Ga as je,H as U,I as kt,Ia as Y,J as St,Ja as J,K as $t,Ka as C,L as _,M as Q,Ma as X,N as jt,Na as Kt,O as Ct,Oa as P,P as Pt,Q as Le,R as Tt,Ra as ge,S as Mt,Sa as Wt,T as At,Ta as B,U as _t,Ua as O,V as ke,Va as Be,W as S,X as Ot,Xa as re,Y as Nt,Ya as qt,_a as Ut,aa as ce,ab as Qt,b as M,bb as Vt,ca as Lt,d as E,db as Z,e as ht,ea as me,f as j,fa as $,g as A,ga as Se,h as te,ha as t,i as ie,k as ft,l as gt,m as _e,ma as Rt,n as bt,na as Gt,o as ne,p as I,pa as zt,q as le,qa as $e,r as Oe,ra as ue,s as yt,sa as Re,t as xt,ta as Ge,u as k,v as wt,va as he,w as Ie,wa as Et,x as Ne,y as de,za as It}from"./app-chunk.js";var Yt=`/* Bonuses and penalties: the pad's step for one, its arithmetic, and their marks on the sheet. */
.adjusting {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  justify-content: space-between;
}
.adjusting-body {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  padding: 8px 8px 0;
}
.adjusting .pad-foot {
  position: sticky;
  bottom: 0;
  background: var(--paper);
}
.adjusting-head,
.given {
  display: flex;
  gap: 6px;
  align-items: center;
  justify-content: space-between;
}
.adjusting-head h3 {
  min-width: 0;
  padding: 4px 0;
  font-size: min(1rem, 7vw);
  outline: none;
}
/* Only a tight pad, which shows one player at a time, needs a way to the next. */
.pad:not([data-room="tight"]) .adjusting-head .button {
  display: none;
}
.adjusting-head .icon {
  transform: scaleX(-1);
}
.given {
  padding-left: 12px;
  border-radius: var(--radius);
  background: var(--gold-wash);
}
.given b {
  min-width: 0;
}
.adjusting .recent {
  gap: 4px;
}
.adjusting .recent .button {
  flex: 1 1 auto;
  padding: 2px 10px;
  font-size: 0.875rem;
  overflow-wrap: anywhere;
}
.adjusting .switch .button {
  flex-direction: column;
  gap: 0;
}
.adjusting .switch small {
  font-weight: 400;
}
.adjusting-fields {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}
.adjusting .field {
  flex: 1 1 5.5rem;
  gap: 0;
}
.adjusting .field + .field {
  flex: 4 1 10rem;
}
.adjusting label {
  font-size: 0.875rem;
}
[data-sign] {
  position: relative;
}
[data-sign]::before {
  position: absolute;
  top: 50%;
  left: 0.7em;
  content: attr(data-sign);
  font-weight: 700;
  transform: translateY(-50%);
}
[data-sign] input {
  padding-left: 1.7em;
}
@media screen and (min-width: 520px) and (max-height: 499px) {
  .adjusting {
    grid-row: 1 / 3;
  }
}

#pad-sum.worked {
  display: flex;
  justify-content: center;
  font-size: min(1.375rem, 6.5vw);
}
#pad-sum.worked u {
  min-width: 2ch;
}

.adjusted::before,
.adjustment-notes li::before {
  color: var(--red);
  content: "*";
  font-weight: 700;
}
.adjusted::before {
  position: absolute;
  top: 0;
  left: min(50% + 1.15em, 100% - 0.5em);
  pointer-events: none;
}
.adjustment-notes {
  padding: 6px 12px 0;
  color: var(--soft);
  font-size: 0.8125rem;
  list-style: none;
}
.adjustment-notes li::before {
  margin-right: 4px;
}
`;var Jt=`/* A finished game: the podium, tonight's tally and the summary. */
.ending {
  overflow: hidden;
  background:
    radial-gradient(circle at 50% 58%, #e5b43838, #14432e00 34%, #14432e 72%),
    repeating-conic-gradient(at 50% 58%, #1c573c 0 7.5deg, #14432e 0 15deg) var(--felt);
  text-align: center;
}
.hero.ending > div {
  display: block;
  padding: 0;
}
.ending .leave,
.ending #undo {
  position: absolute;
  top: 0;
  margin: 0;
}
.ending #undo {
  right: 0;
}
.ending #undo.button {
  padding: 0 12px;
  border: 0;
  background: none;
  color: inherit;
  font-size: min(0.875rem, 6vw);
}
.ending #undo .icon {
  display: none;
}
.ending #now {
  display: flex;
  flex-direction: column-reverse;
}
.ending .progress {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.3em;
  align-content: center;
  justify-content: center;
  min-height: 44px;
  padding: 0 max(68px, 4.2em);
  font-size: min(0.8125rem, 6vw);
}
.hero.ending h2 {
  max-width: 100%;
  padding: 0 12px;
  color: #f5cf63;
  font: 700 min(2.375rem, 10vw) / 1.1 var(--serif);
}
.hero #story {
  min-height: 1.6em;
  padding: 4px 12px 0;
  color: var(--on-felt);
  font-size: 0.875rem;
  text-wrap: balance;
}
.podium {
  display: flex;
  flex-wrap: wrap;
  align-items: flex-end;
  justify-content: center;
  padding: 26px 0 0;
  font-size: min(1rem, 5.5vw);
  list-style: none;
}
.podium li {
  min-width: 0;
  display: flex;
  gap: 4px;
  align-items: center;
}
.step {
  flex-direction: column;
  width: 29%;
  margin: 0 2px;
}
.step:nth-child(2) {
  order: -1;
}
.step .name {
  max-width: calc(100% + 12px);
  font-size: min(0.875em, 4.3vw);
  letter-spacing: -0.02em;
  line-height: 1.1;
}
.step .result {
  display: grid;
  gap: 0.15em;
  align-content: center;
  width: 100%;
  height: 3.25em;
  border-radius: 12px 12px 0 0;
  background: linear-gradient(#fffdf6, #0000) #e6dcc2;
  color: var(--on-gold);
  font-weight: 700;
  line-height: 1.1;
}
.step .result b {
  color: inherit;
}
.place-2 .result {
  height: 4.25em;
}
.place-1 .result {
  gap: 0.55em;
  height: 5.5em;
  background: linear-gradient(#f7d670, #0000) #dca72a;
}
.step .player-chip {
  font-size: 1.1em;
}
.place-1 .player-chip {
  font-size: 1.5em;
}
.place-1 .total {
  font-size: 2.125em;
}
.podium .rest {
  width: 100%;
  padding: 5px max(16px, 50% - 130px);
  background: var(--felt-deep);
  text-align: left;
}
.rest .result {
  display: contents;
}
.rest .rank {
  order: -1;
  width: 2.4em;
  color: var(--on-felt-soft);
}
.rest .player-chip {
  margin-right: 4px;
  font-size: 0.625em;
}
.rest .name {
  flex: 1;
  min-width: 0;
  font-size: 0.875em;
}
.rest .total {
  font-size: 1em;
}

.summary {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  padding: 4px 12px;
}
.tonight,
.tonight ul,
.tonight li {
  display: flex;
  flex-wrap: wrap;
  gap: 6px 14px;
  align-items: center;
}
.tonight {
  justify-content: space-between;
  padding: 8px 12px;
  border-radius: 16px;
  background: var(--line);
}
.tonight h3 {
  font-size: 1rem;
}
.tonight small {
  display: block;
  font-size: 0.75rem;
  font-weight: 400;
}
.tonight ul {
  padding: 0;
}
.tonight li {
  gap: 5px;
  font-size: 1.125rem;
}
.tonight .player-chip {
  font-size: 0.6875rem;
}
.summary table {
  border-collapse: collapse;
  font-size: min(1rem, 5vw);
}
.summary th,
.summary td {
  padding: 6px 2px 6px 8px;
  border-bottom: 1px solid var(--line);
  text-align: right;
}
.summary thead th {
  color: var(--soft);
  font-size: 0.75em;
  line-height: 1.15;
}
.summary tr > :first-child {
  padding-left: 2px;
  text-align: left;
  word-break: break-word;
}

@media screen {
  /* What is waiting to be saved may change the result, so its banner comes before the chart. */
  [data-tab="scores"] .record.final {
    order: 2;
  }
  [data-tab="scores"] .ending ~ .actions {
    order: 3;
  }
  [data-tab="sheet"] .ending #story {
    padding-bottom: 12px;
  }
  #share-picture {
    font-size: 0.9375rem;
  }
}
@media screen and (min-width: 860px) and (min-height: 500px) {
  #game .ending {
    grid-area: 1 / 2;
    margin: 24px 12px 0;
    border-radius: 20px;
  }
  #game .record.final,
  #game .final .sheet {
    grid-row-start: 1;
    margin-top: 20px;
  }
}
`;var Xt=`/* Finish now and Pause in the game menu, and the question about a tie-break. */
.finishing {
  padding: 8px 14px 12px;
}
.finishing > b {
  font-weight: 600;
}
.finishing .row {
  margin-top: 8px;
}
.finishing .button,
.tie-break .button {
  flex: 1 1 auto;
  padding: 4px 8px;
}
.notice.tie-break {
  display: grid;
  gap: 6px;
  padding: 8px;
  background: var(--gold-wash);
  font-size: 0.875rem;
  text-align: center;
}
.tie-break .player-chip {
  font-size: 0.75em;
}
@media print {
  .notice.tie-break {
    display: none;
  }
}
`;var Zt=`/* One player's card in a game. */
.player-card {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 14px;
  align-items: center;
  padding-top: 20px;
}
.player-card .player-chip {
  font-size: 20px;
}
.player-card p {
  flex: 1 1 6em;
  min-width: 0;
}
.player-card p b {
  display: block;
  font-size: 1.25rem;
}
.player-card .total {
  font-size: min(2.25rem, 18vw);
}
.against .night tbody th > span {
  flex-wrap: wrap;
}
.against .night {
  font-size: min(1em, 4.6vw, 20px);
}
.against .panel {
  padding: 12px;
}
.needed {
  padding: 14px;
  border-radius: 16px;
}
.page .needed h2 {
  color: #f5cf63;
  font-size: 0.875rem;
}
.needed p {
  font: 700 min(1.25rem, 9vw) / 1.3 var(--serif);
}
`;var en=`/* The race chart. Labels hang outside the plot, in its margins. */
.chart {
  overflow: hidden;
  color: var(--soft);
  font-size: min(0.8125rem, 4.6vw);
  break-inside: avoid;
}
.chart svg {
  flex: none;
  overflow: visible;
  fill: var(--seat, var(--accent));
}
.plot {
  display: block;
  width: calc(100% - 9.4em);
  height: 10.5em;
  margin: 1.1em 0 2em 2.7em;
}
.plot .level {
  stroke: var(--line);
}
.plot .axis {
  font-size: 0.9em;
  fill: var(--soft);
}
.chart .trail,
.chart .pointer,
.chart .joined,
.chart .left {
  fill: none;
  stroke: var(--seat, var(--accent));
  stroke-width: 1.5;
  stroke-linecap: round;
  stroke-linejoin: round;
  vector-effect: non-scaling-stroke;
}
.race figcaption b {
  color: var(--ink);
  font-size: 1.2em;
}
.race polygon {
  opacity: 0.1;
}
.race .leader .trail {
  stroke-width: 3.5;
}
.race .faint .trail {
  opacity: 0.35;
}
.race .pointer {
  stroke-width: 1;
}
.race .joined {
  fill: var(--paper);
}
.race .name {
  font-weight: 700;
}
.race p {
  display: flex;
  gap: 8px;
  align-items: center;
}
.dash-1 .trail {
  stroke-dasharray: 9 5;
}
.dash-2 .trail {
  stroke-dasharray: 0.1 5;
}
.dash-3 .trail {
  stroke-dasharray: 11 5 0.1 5;
}
.dash-4 .trail {
  stroke-dasharray: 3 5;
}
.dash-5 .trail {
  stroke-dasharray: 16 5;
}
.dash-6 .trail {
  stroke-dasharray: 6 4 0.1 4 0.1 4;
}
.dash-7 .trail {
  stroke-dasharray: 2 9;
}
@media (min-width: 600px) {
  .plot {
    height: 14em;
  }
}
`;var tn=`/* The score sheet. The script splits one that is too wide, so no column is ever cut off. */
.sheet .switch {
  flex-wrap: wrap;
  margin: 10px 8px 2px;
}
.grid {
  width: 100%;
  border-collapse: collapse;
  font-size: 0.9375rem;
  font-variant-numeric: tabular-nums;
  text-align: center;
}
.grid + .grid {
  margin-top: 20px;
}
.grid.crowded {
  font-size: 0.8125rem;
  letter-spacing: -0.04em;
}
.grid th,
.grid td {
  position: relative;
  padding: 0;
  border-bottom: 1px solid var(--line);
  white-space: nowrap;
}
.grid thead th {
  padding-bottom: 2px;
  vertical-align: bottom;
}
.grid thead th + th {
  width: 1000px;
}
.grid:not(.crowded) thead th + th {
  min-width: 44px;
}
.grid.crowded thead th + th {
  min-width: 34px;
}
.grid .player-chip {
  display: flex;
  margin: auto;
  font-size: 0.625rem;
}
/* A heading takes the width that the numbers leave, and never widens its column. */
.heading {
  display: block;
  width: 0;
  min-width: 100%;
  overflow: hidden;
  font-size: 0.75rem;
  letter-spacing: -0.04em;
  text-overflow: ellipsis;
}
.grid tr > :first-child {
  min-width: 40px;
  color: var(--soft);
  font-size: min(0.6875rem, 15px);
  letter-spacing: 0;
}
.grid thead tr > :first-child,
.grid .starts th,
.grid tfoot tr > th {
  font-size: min(0.625rem, 14px);
  line-height: 1.1;
}
.grid th i {
  display: inline-block;
  width: 1.45em;
  border-radius: 3px;
  background: var(--card-face);
  box-shadow: 0 0 0 1px var(--edge);
  color: var(--card-red);
  text-align: center;
  font-style: normal;
  letter-spacing: -0.06em;
}
.times {
  display: block;
  color: var(--ink);
}
.grid tbody th {
  padding-right: 3px;
  text-align: right;
}
.grid td {
  height: 29px;
}
.grid td > a {
  display: flex;
  align-items: center;
  justify-content: center;
  min-height: 28px;
  padding: 0 1px;
  color: inherit;
  text-decoration: none;
  outline-offset: -3px;
}
.sheet .out {
  background: var(--green-wash);
  color: var(--accent);
  font-weight: 700;
}
.sheet .dealt::after {
  position: absolute;
  top: 3px;
  bottom: 3px;
  left: 50%;
  width: 2.9em;
  max-width: 100%;
  border: 1.5px solid var(--gold);
  border-radius: 1em;
  content: "";
  transform: translateX(-50%);
  pointer-events: none;
}
.sheet .absent {
  background: repeating-linear-gradient(135deg, transparent 0 5px, var(--line) 5px 6px);
}
.grid tfoot th,
.grid tfoot td {
  height: 30px;
  padding: 0 1.5px;
  border-top: 2px solid var(--ink);
  font-weight: 700;
}
.grid.crowded tfoot td {
  font-size: 0.75rem;
}
/* The legend under the sheet. */
.legend {
  padding: 6px 12px;
  color: var(--soft);
  font-size: 0.8125rem;
  text-align: center;
}
.legend i {
  position: relative;
  display: inline-block;
  width: 2em;
  height: 1.7em;
  margin-left: 4px;
  font-style: normal;
  line-height: 1.7;
  vertical-align: middle;
}
.legend span {
  display: block;
}
@media (hover: hover) {
  .grid td a:hover {
    background: var(--gold-wash);
  }
}
@media screen and (min-width: 360px) and (min-height: 720px) {
  .grid:not(.crowded) {
    font-size: 1.0625rem;
  }
  .grid td > a {
    min-height: 33px;
  }
  .grid td {
    height: 34px;
  }
}
@media screen and (min-width: 860px) and (min-height: 500px) {
  .sheet .switch {
    margin-top: 0;
  }
  .heading {
    font-size: 0.875rem;
  }
  .grid.grid {
    font-size: 1rem;
  }
  .grid td,
  .grid td > a {
    height: 30px;
    min-height: 0;
  }
}
@media print {
  #standings {
    display: none;
  }
  .grid th,
  .grid td {
    border: 1px solid #999;
  }
  .grid td,
  .grid td > a {
    height: 22px;
    min-height: 0;
  }
  .heading {
    display: none;
  }
  .grid thead .unseen {
    position: static;
    clip-path: none;
    white-space: normal;
  }
}
`;var nn=`/* Lists of games, built on page.css's menu. */
.games form {
  padding: 0 14px 12px;
}
.games .past {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
  padding: 10px 10px 12px 14px;
  font-weight: 400;
}
.past::after {
  position: absolute;
  top: 16px;
  right: 16px;
}
.past .when,
.past .results,
.past .note {
  color: var(--soft);
  font-size: 0.875rem;
}
.past .outcome,
.past .results {
  display: flex;
  flex-wrap: wrap;
  gap: 0 14px;
  align-items: baseline;
  word-break: break-word;
}
.past .results {
  gap: 5px 10px;
  margin-top: 3px;
}
.past .results > span {
  display: flex;
  gap: 5px;
  align-items: center;
}
.past .player-chip {
  font-size: 10px;
}
.past .results b {
  white-space: nowrap;
  color: var(--ink);
  font-weight: 600;
}
.past .results .won,
.past .results .won b {
  color: var(--accent);
}
.past .when {
  padding-right: 18px;
}
.past .note {
  font-style: italic;
}
.past .unfinished {
  font-weight: 600;
}
.past .under-way::before {
  display: inline-block;
  width: 10px;
  height: 10px;
  margin-right: 7px;
  border-radius: 50%;
  background: var(--gold);
  content: "";
}
`;var an=`/* A group's page. */
a.playing.felt {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 12px;
  align-items: center;
  padding: 14px;
  border-radius: 16px;
  color: var(--on-felt-soft);
  font-size: 0.9375rem;
  text-decoration: none;
}
.playing.felt .crown {
  width: 44px;
  color: var(--gold);
  fill: currentColor;
}
.playing.felt .totals > span {
  display: flex;
  flex-wrap: wrap;
  gap: 0 6px;
  align-items: center;
}
.playing.felt .totals > span,
.playing.felt bdi {
  min-width: 0;
}
.playing.felt .totals b {
  flex: none;
}
.playing.felt .player-chip {
  font-size: 10px;
}
.playing.felt b {
  color: var(--on-felt);
}
.playing.felt > span > b {
  display: block;
  font-size: 1.125rem;
}
.playing.felt .totals {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 16px;
}
.playing.felt .totals,
.playing.felt .button {
  grid-column: 1 / -1;
}
/* One of several tables: its players in a list, with its QR code beside them, or below if names are long. */
a.playing.table {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
}
.playing.table > span:first-of-type {
  flex: 1 1 calc(100% - 80px);
}
.playing.felt.table .totals {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  min-width: min(100%, 7rem);
  gap: 6px;
  line-height: 1.15;
}
.playing.table .totals b {
  margin-left: auto;
}
.playing.table img {
  border-radius: 8px;
  background: #fff;
}
`;var rn=`/* New game: the players, their seats and the rules. */
#lineup {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 14px;
}
#problem:empty,
#chips:empty,
#busy:empty {
  display: none;
}
.chip {
  max-width: 100%;
  border-radius: 22px;
  word-break: break-word;
}
.chip[aria-pressed="true"] {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--paper);
}
.seats {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  padding: 0;
  list-style: none;
}
.seats li {
  display: flex;
  gap: 6px;
  align-items: center;
}
.seats .choice {
  flex: 1;
  min-width: 0;
  line-height: 1.2;
}
.seats b {
  font-weight: 600;
}
.seats small {
  color: var(--soft);
  white-space: nowrap;
}
.seats input:not(:checked) + span small {
  display: none;
}
.seats .button {
  flex: none;
  padding: 0;
  font-size: 1.25rem;
}
.draw {
  gap: 6px;
  margin-top: 6px;
  line-height: 1.2;
}
.rules-row {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  padding: 0 14px;
}
.rules-row > button {
  min-height: 48px;
  padding: 4px 0;
  border: 0;
  background: none;
  text-align: left;
  cursor: pointer;
}
.rules-row u {
  color: var(--accent);
  font-weight: 700;
  text-underline-offset: 3px;
}
.rules-row > .button {
  margin: 4px 0 14px;
}
.starting-bar {
  display: grid;
  gap: 10px;
  position: sticky;
  bottom: 0;
  margin: 0 -16px -32px;
  padding: 8px 16px max(8px, env(safe-area-inset-bottom));
  background: var(--paper);
}
#crowded {
  gap: 8px;
  text-align: center;
}
html {
  scroll-padding-bottom: 76px;
}
`;var on=`/* The guide’s choice of rules. */
.other-rules ul {
  padding: 4px 0 0;
  list-style: none;
}
.other-rules li {
  max-width: 100%;
}
.other-rules .button {
  display: block;
  padding: 12px;
}
.other-rules [aria-current] {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--paper);
}
`;var sn=`/* Tapping cards, for the counter and the meld checker. Nothing above the keys changes height, so they stay put. */
.picker {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  margin-top: -6px;
}
/* The bar, the cards and their controls grow little with the text, so that the keys stay on the screen. */
.bar.small h1 {
  font-size: min(1.375rem, 7vw);
}
.bar.small p {
  font-size: min(0.875rem, 4.4vw);
}
.which-hand {
  display: flex;
  gap: 8px;
  font-size: max(16px, min(1rem, 5.5vw));
}
.which-hand select {
  padding-right: 0;
  padding-left: 6px;
}
.which-hand .button {
  flex: none;
  padding: 4px 8px;
}
.tray {
  display: flex;
  height: 64px;
  padding: 4px 6px;
  overflow: auto;
  border-radius: var(--radius);
}
.counter .tray {
  flex-wrap: wrap;
  height: clamp(64px, 100vh - 28rem, 120px);
}
.tray:empty::before {
  margin: auto;
  padding: 0 12px;
  color: var(--on-felt-soft);
  content: attr(data-empty);
  font-size: min(0.875rem, 4.4vw);
  line-height: 1.15;
  text-align: center;
}
.tray button {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  min-width: 44px;
  height: 56px;
  padding: 0;
  border: 0;
  background: none;
  outline-offset: -2px;
  cursor: pointer;
}
.sum {
  display: flex;
  gap: 8px;
  align-items: center;
  justify-content: flex-end;
  font-variant-numeric: tabular-nums;
}
.sum [data-terms] {
  max-height: 2.5rem;
  overflow: hidden;
  color: var(--soft);
  font-size: min(0.875rem, 6vw);
  line-height: 1.25rem;
  text-align: right;
}
.sum strong {
  flex: none;
  font-size: 2rem;
  line-height: 1.25;
}

.keys {
  display: grid;
  grid-template-columns: repeat(5, minmax(0, 1fr));
  gap: 2px;
  --card: min(13vw, 64px);
}
.key {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: center;
  min-height: 44px;
  padding: 2px 0;
  border: 0;
  border-radius: 10px;
  background: none;
  cursor: pointer;
  -webkit-tap-highlight-color: transparent;
  -webkit-user-select: none;
  user-select: none;
}
.key:active {
  filter: brightness(0.85);
}
.key.take-back {
  grid-column-end: -1;
  margin: 2px;
  background: var(--line);
}
.key small {
  position: absolute;
  bottom: 0;
  left: calc(50% + var(--card) * 0.2);
  min-width: 1.5em;
  padding: 0 3px;
  border-radius: 1em;
  background: var(--felt);
  color: var(--on-felt);
  font-size: min(0.75rem, 4.5vw);
  font-weight: 700;
}

.counter .notice {
  margin-bottom: 6px;
}

@media (min-width: 720px) {
  .picker {
    gap: 14px;
  }
  .counter .keys {
    grid-template-columns: repeat(8, minmax(0, 1fr));
    row-gap: 10px;
  }
}
`;var ln=`/* Choosing a game: a chip for each preset and saved set, and a line about the chosen one. */
.offers {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}
.offers .choice {
  flex: auto;
  max-width: 100%;
}
.offers .choice > span {
  justify-content: center;
  padding: 2px 12px;
  border-radius: 22px;
  font-size: 0.9375rem;
  font-weight: 600;
  line-height: 1.15;
  text-align: center;
}
.offers .choice > span::before {
  content: none;
}
.offers .choice > :checked + span {
  background: var(--accent);
  color: var(--paper);
}
@media (forced-colors: active) {
  .offers .choice > :checked + span {
    border: 3px solid Highlight;
  }
}
@media (min-width: 480px) {
  .offers .choice {
    flex: 0 1 auto;
  }
}
.offers.options {
  margin-top: 10px;
}
.offers.options legend {
  color: var(--soft);
  font-size: 0.875rem;
}
/* Room for two lines, so that nothing moves under the thumb when another game is picked. */
.hint.outline {
  min-height: 2.8em;
  margin-top: 8px;
}
.hint.outline b {
  color: var(--ink);
}
`;var dn=`/* The night's standings (templates/tables/_night_standings.html), sized by their font. */
.night {
  width: 100%;
  border-collapse: collapse;
  font-size: min(1em, 5vw);
  font-variant-numeric: tabular-nums;
}
.night th,
.night td {
  padding: 0.25em 0.3em;
  line-height: 1.15;
  text-align: right;
}
.night thead th {
  color: var(--soft);
  font-size: 0.75em;
  vertical-align: bottom;
}
.night thead th:first-child,
.night tbody th {
  text-align: left;
}
.night tbody th {
  width: 100%;
  word-break: break-word;
}
.night tbody th > span {
  display: flex;
  gap: 0.4em;
  align-items: center;
}
.night td {
  white-space: nowrap;
}
.night tbody tr {
  border-top: 1px solid var(--line);
}
.night .first {
  background: var(--gold-wash);
}
.night .player-chip {
  font-size: 0.55em;
}
`;var ua=[tn,Jt,Xt,Yt,en,Zt,an,rn,ln,nn,dn,sn,on];if(document.getElementById("table-app")){let{nonce:e}=document.querySelector("style")??{};document.head.append(Object.assign(document.createElement("style"),{nonce:e,textContent:ua.join("")}))}var{django:De,document:ha}=globalThis,fo=De&&ha?.documentElement.lang||"en-GB";function b(e,n){return pn(De?.gettext(e)??e,n)}function N(e,n,a){return pn(De?.pgettext(e,n)??n,a)}function pn(e,n={}){return e.replace(/%\((\w+)\)s/g,(a,r)=>String(n[r]))}var He=[["A","ace",b("ace"),b("aces")],["2","two",N("typed cards","two"),b("2s")],["3","three",N("typed cards","three"),b("3s")],["4","four",N("typed cards","four"),b("4s")],["5","five",N("typed cards","five"),b("5s")],["6","six",N("typed cards","six"),b("6s")],["7","seven",N("typed cards","seven"),b("7s")],["8","eight",N("typed cards","eight"),b("8s")],["9","nine",N("typed cards","nine"),b("9s")],["10","ten",N("typed cards","ten"),b("10s")],["J","jack",b("jack"),b("jacks")],["Q","queen",b("queen"),b("queens")],["K","king",b("king"),b("kings")]],Fe=[["C","♣",b("clubs")],["D","♦",b("diamonds")],["H","♥",b("hearts")],["S","♠",b("spades")],["*","★",b("stars")]];function cn(e,n){return b("%(rank)s of %(suit)s",{rank:e,suit:n})}function ze({rank:e,suit:n}){let a=He.find(([s])=>s===e)?.[2]??b("joker"),r=Number(e)?e:a,o=Fe.find(([s])=>s===n)?.[2];return o?cn(r,o):r}function Ke(e){return e.toLowerCase().normalize("NFD").replace(/[\u0300-\u036f]/g,"").replace(/-/g," ")}function fa(){let n=N("typed cards","one").split(" ").map(r=>[r,"one"]);n.push([N("typed cards","and"),"and"]),n.push([b("jokers"),"jokers"],[b("joker"),"joker"]);for(let[r,o,s,i]of He){n.push([i,`${r.toLowerCase()}'s`],[s,o]);for(let[,l,p]of Fe)for(let d of[r,s])n.push([cn(d,p),r.toLowerCase()+l])}let a=new Map(n.map(([r,o])=>[Ke(r),o]));for(let[r]of He)for(let[o]of Fe)a.delete(Ke(r+o));return a}var ga=fa();function We(e){return ga.get(Ke(e))}var qe=["A","2","3","4","5","6","7","8","9","10","J","Q","K"],D="joker",Pe=["one","two","three","four","five","six","seven","eight","nine","ten"],ba=new Map(Object.entries({A:"ace",J:"jack",Q:"queen",K:"king",joker:D})),mn=new Map(Object.entries({C:"clubs",D:"diamonds",H:"hearts",S:"spades","*":"stars"})),ya=new Map(Object.entries({"♣":"C","♦":"D","♥":"H","♠":"S","★":"*"})),xa=3;function Ue(e){let n=Pe.indexOf(e);return n>0?qe[n]:[...ba].find(([,a])=>a===e)?.[0]}function be(e){return["jk","*","★"].includes(e)?D:qe.find(n=>n.toLowerCase()===e)??Ue(e)}function un(e){return e==="sixes"?"6":e==="jks"?D:/['’]s$/.test(e)?Qe(`${e.slice(0,-2)}s`):e.endsWith("s")&&e!=="sixs"?Ue(e.slice(0,-1)):void 0}function Qe(e){return qe.find(n=>`${n.toLowerCase()}s`===e)}function hn(e){return Pe.findIndex((n,a)=>e===n||e===String(a+1))+1}function fn({typed:e,meaning:n}){let a=be(n);if(a)return{rank:a,suit:""};if(un(n))throw new SyntaxError(b("Say how many %(cards)s, as in “2 %(cards)s”.",{cards:e}));let[r,o]=[be(n.slice(0,-1)),n.slice(-1)],s=[...mn.keys()].find(i=>i.toLowerCase()===o)??ya.get(o);if(r&&s&&r!==D)return{rank:r,suit:s};throw new SyntaxError(b("“%(word)s” is not a card.",{word:[...e].slice(0,20).join("")}))}function wa(e){let n=[],a=[...e.replace(/\ufe0f/g," ").match(/[,+]|[^\s,+]+/g)??[]];for(;a.length;){let r=xa;for(;r>1&&!We(a.slice(0,r).join(" "));)r-=1;let o=a.splice(0,r).join(" ");n.push({typed:o,meaning:We(o)??o.toLowerCase()})}return n}function gn(e){let n=[[]];for(let a of wa(e))[",","+","and"].includes(a.meaning)?n.push([]):n[n.length-1].push(a);return n}function Ce(e,n){return n?Array(e).fill({rank:n,suit:""}):[]}function va(e,n){let a=un(n)||Pe.includes(e)&&Qe(n);return Ce(hn(e),a||e==="one"&&be(n))}function Ve(e){let n=[];try{for(let a of gn(e))for(;a.length;){let[r="",o="",s=""]=a.slice(0,3).map(d=>d.meaning),[i,l]=[va(r,o),be(r)],p=[...mn].find(([,d])=>d===s)?.[0];i.length?(n.push(...i),a.splice(0,2)):o==="of"&&p&&l&&l!==D?(n.push({rank:l,suit:p}),a.splice(0,3)):(n.push(fn(a[0])),a.shift())}}catch(a){if(a instanceof SyntaxError)return{cards:[],error:a.message};throw a}return{cards:n,error:""}}function ka(e,n){if(e==="a")return Ce(1,Ue(n));let a=be(e)?hn(e):0;return Pe.includes(e)?Ce(a,!Pe.includes(n)&&be(n)):Ce(a,Qe(n))}function Sa(e,{typed:n,meaning:a}){return a===D&&n!==D&&n.toLowerCase()===b("jokers").toLowerCase()&&["2","3"].includes(e.meaning)?Ce(Number(e.meaning),D):[]}function bn(e){let n=gn(e).flatMap(a=>a.slice(1).map((r,o)=>[a[o],r]));for(let[a,r]of n){let o=ye(ka(a.meaning,r.meaning))||ye(Sa(a,r));if(!o||a.typed==="A"&&r.typed===D)continue;let[s,i]=[a,r].map(fn).map(({rank:l,suit:p})=>l+(p&&"♠"));return b("“%(typed)s” was read as two cards, %(one)s and %(two)s. If you meant “%(other)s”, type that. If not, put a comma between them.",{typed:`${a.typed} ${r.typed}`,one:s,two:i,other:o})}return""}function ye(e){return e.map(({rank:n,suit:a})=>n+a).join(" ")}function yn(e,n,a){if(n==="clear")return"";let{cards:r,error:o}=Ve(e);if(n==="add")return`${o?e.trim():ye(r)} ${a}`.trim();if(o)return e.trim().split(/\s+/).slice(0,-1).join(" ");let s=a==="last"?r.length-1:Number(a);return ye(r.filter((i,l)=>l!==s))}var xn=400,[G,Ye]=[new URLSearchParams,""];function xe(e,n={}){let a=Object.entries({...Object.fromEntries(G),...n}).filter(([,r])=>r);return`${e}?${new URLSearchParams(a)}`.replace(/\?$/,"")}function Je(e){for(let[n,a]of Object.entries(e))G.set(n,a);Ge(xe(location.pathname)),Ye=location.href,Lt()}function $a(){Ye!==location.href&&([G,Ye]=[new URLSearchParams(location.search),location.href]);let e=v.projection?.sheet,n=e?[]:v.group?.rules??v.presets??[],a=u=>n.find(y=>y.name===u),r=e?.rules??a(G.get("rules"))??a(v.group?.usual)??n[0],o=e?.hand??1,s=r.hands.findIndex((u,y)=>String(y+1)===G.get("hand"))+1,i=s||o,l=u=>`“${G.get(u)?.slice(0,20)}”`,p=[!e&&G.get("rules")&&!a(G.get("rules"))&&`No rules are called ${l("rules")}, so these are the usual ones.`,G.get("hand")&&!s&&`These rules have no hand ${l("hand")}, so this is hand ${i}.`],d=e?.playing(i).length??r.most_players,m={title:"Count a hand",small:!0,children:t(M,{children:[p.map(u=>u&&t("p",{class:"notice warning",children:u})),t(ja,{rules:r,hand:i,opening:o,decks:r.decks[d]}),e?t("a",{class:"button",href:xe($("rules/meld/")),children:"Is this a legal meld?"}):t(Pa,{rules:r,choices:n})]})};if(e)return t(Z,{...m,subtitle:`This game: ${r.title}`});let c=v.key?{href:k(v.key),label:"Back to Play"}:{href:"/",label:"Home"};return t(ge,{...m,subtitle:`Rules: ${r.title}`,back:c,tabs:t(Ta,{})})}function ja({rules:e,hand:n,opening:a,decks:r}){let{wild:o,dealt:s,values:i}=e.hands[n-1],l=G.get("cards")??"",{cards:p,error:d}=Ve(l),h=ye(p).length>xn&&`That is too many cards: there is room for ${xn} characters.`,m=d||h||p.map(({rank:g,suit:x})=>e.lacks[g]??e.lacks[x]).find(Boolean),c=m?[]:p.map(({rank:g})=>g),u=c.map(g=>i[e.cards.findIndex(x=>x.rank===g)]),y=g=>r*(e.cards.find(x=>x.rank===g)?.copies??0),L=c.some(g=>c.filter(x=>x===g).length>y(g)),R=(g,x)=>()=>Je({cards:yn(l,g,x)}),ee=g=>g===o||g==="joker",K=je(null);return t("form",{class:"picker counter",onSubmit:g=>{g.preventDefault(),m||K.current?.scrollIntoView({block:"nearest"})},children:[t("div",{class:"which-hand",children:[t("select",{"aria-label":"Hand",value:n===a?"":n,onChange:({currentTarget:g})=>Je({hand:g.value}),children:e.hands.map((g,x)=>t("option",{value:x+1===a?"":x+1,children:`Hand ${x+1}: ${e.cards.find(f=>f.rank===g.wild)?.plural} wild`}))}),t("button",{type:"button",class:"button",onClick:R("clear",""),children:"Clear"})]}),t("fieldset",{class:"tray felt","aria-label":"Your cards","data-empty":"Tap the cards that you are left with. Tap one here to take it back.",ref:g=>g?.scrollTo(0,g.scrollHeight),children:p.map((g,x)=>t("button",{type:"button","aria-label":`Take back ${ze(g)}`,onClick:R("remove",String(x)),children:t(J,{...g,wild:ee(g.rank)})}))}),t("p",{class:"sum",role:"status",ref:K,children:[t("span",{"data-terms":!0,children:m?"Not counted: see below.":u.length>1&&`${u.join(" + ")} =`})," ",t("strong",{"data-total":!0,children:m?"?":Ct(u)})," ",t("span",{class:"unseen",children:"points"})]}),t("div",{class:"keys",children:[e.cards.map(({rank:g},x)=>t("button",{type:"button",class:"key",name:"add",value:g,onClick:R("add",g),children:[t(J,{rank:g,wild:ee(g),spoken:ze({rank:g,suit:""})}),t("small",{children:i[x]})," ",t("span",{class:"unseen",children:"points"})]})),t("button",{type:"button",class:"key take-back","aria-label":"Take back the last card",onClick:R("remove","last"),children:t(X,{name:"delete"})})]}),t("div",{"aria-live":"polite",children:[c.length>s&&t("p",{class:"notice warning",children:["Count again: nobody holds more than ",s," cards between turns."]}),L&&t("p",{class:"notice warning",children:["Look again: there are only ",y("K")," of each rank",y("joker")>0&&` and ${y("joker")} jokers`," in play."]})]}),t(Ca,{text:l,error:m||"",sample:y("joker")?"Q 7 joker":"Q 7 A"})]})}function Ca({text:e,error:n,sample:a}){let r=!n&&bn(e);return t("div",{class:"field",children:[t("label",{for:"cards",children:"Or type the cards"}),t("div",{class:"row",children:[t("input",{class:"grow",id:"cards",value:e,onInput:({currentTarget:o})=>Je({cards:o.value}),placeholder:a,autocomplete:"off",autocapitalize:"characters",spellcheck:!1,"aria-describedby":"how-to-type","aria-invalid":!!n}),t("button",{type:"submit",class:"button",children:"Count"})]}),t("div",{id:"how-to-type",children:[t("p",{class:"invalid","aria-live":"polite",children:n}),t("div",{"aria-live":"polite",children:r&&t("p",{class:"notice warning",children:r})}),t("p",{class:"hint",children:["Write cards like this: ",a,"."]})]})]})}function Pa({rules:e,choices:n}){let a=!v.key&&G.get("decks")==="2",r=(o,s,i,l)=>t("li",{children:t("a",{class:"button",href:xe(location.pathname,{rules:s,decks:i}),"aria-current":l||void 0,children:o})});return t("details",{class:"panel other-rules",children:[t("summary",{children:"Play by other rules"}),t("ul",{class:"row",children:[n.filter(({name:o,unnamed:s})=>!s||o===e.name).map(({name:o})=>r(o,o,"",o===e.name&&!a)),!v.key&&(a||Math.max(...e.decks)===1)&&r(`${e.name}, two decks`,e.name,"2",a)]})]})}function Ta(){let e=`${v.key?k(v.key):"/"}rules/`;return t("nav",{class:"tabs","aria-label":"Guide",children:[t(B,{name:"Rules",icon:"rules",href:xe(e),"data-kept":e}),t(B,{name:"Counter",icon:"counter",href:xe(`${e}counter/`),current:!0,"data-replace":!0}),t(B,{name:"Melds",icon:"meld",href:xe(`${e}meld/`)})]})}var Ma=30,Aa=5;function Xe(e,{ranked:n,leaders:a}){let[r,o]=n,s=e.seat(r.number),i=e.hands.slice(0,e.last),l=e.seats.filter(y=>i.every(L=>ne(y,L))),p=(y,L)=>e.total(s,L)-Math.min(...y.map(R=>e.total(R,L))),d=l.includes(s)?Math.max(...i.map(y=>p(l,y))):0,h=y=>ne(s,y)&&p(e.playing(y),y)<=0,m=Math.max(0,...i.filter(y=>!h(y)))+1,c=o.total-r.total,{name:u}=r;return e.tieWinner?`${u} finished level on ${r.total}, and won the tie-break`:a.length>1?`Dead level on ${r.total} after the last hand`:d>=Ma?`${u} came from ${d} behind to win by ${c}`:c<=Aa?`A close one: ${u} beat ${o.name} by just ${c}`:m===1?`${u} was never behind, and won by ${c}`:m===e.last?`${u} took the lead on the last hand, to win by ${c}`:`${u} led from hand ${m} on, and won by ${c}`}function wn({sheet:e}){let{game:n,played:a}=e,r=s=>{Se(U(s)),he($())};if(e.finished)return n.finished_early&&t("li",{children:t("button",{type:"button",onClick:()=>r({...q(n),kind:"play on"}),children:t("span",{children:["Resume game ",t("small",{children:["It was finished after hand ",a]})]})})});let o=e.hasScores(e.hand)||Mt(e).length>0;return t("li",{class:"finishing",children:[t("b",{children:"Finish or pause"}),t("small",{children:[a?`Finishing names a winner after hand ${a}.`:"You can finish once a hand has been scored."," ",a>0&&o&&`Hand ${e.hand} is not complete, so it will not count.`," ",!n.stopped&&"A paused game can be resumed at any time."]}),t("div",{class:"row",children:[t("button",{type:"button",class:"button",disabled:!a,onClick:()=>r({...q(n),kind:"finish",after:a}),children:"Finish now"}),t("button",{type:"button",class:"button",onClick:()=>r({...q(n),kind:"stop",stopped:!n.stopped}),children:n.stopped?"Resume game":"Pause"})]})]})}function _a({sheet:e}){return!e.editable||!e.tied.length||e.tieWinner?null:t("section",{class:"notice tie-break","aria-label":"Tie-break",children:[t("p",{children:[t("b",{children:"Tie-break?"})," Tap whoever wins it."]}),t("div",{class:"row",children:e.tied.map(n=>t("button",{type:"button",class:"button","aria-label":`${n.name} won the tie-break`,onClick:()=>Ze(e,n),children:[t(P,{of:n}),n.label]}))})]})}function Ze(e,n){ue();let[a,r]=[n,e.tieWinner].map(s=>s?.number??null),o=e.tied.map(({number:s})=>s);Se(U({...q(e.game),kind:"tie break",winner:a,name:n?.name??"",tied:o,shown:r})),me(),scrollTo(0,0),document.getElementById("headline")?.focus({preventScroll:!0})}var[oe,H,vn]=[1080,1010,84],[F,kn]=["system-ui, -apple-system, Roboto, sans-serif","Georgia, 'Times New Roman', serif"],[Oa,Na,et,La,Sn,$n]=["#14432e","#0b2c1d","#faf6ec","#f5cf63","#1c211e","#c5dccf"],Ra=[290,215,165],Ga=[["*",90,400,2.2,.2],["D",330,385,1.5,.4],["H",215,470,1.3,-.3],["*",760,380,1.7,-.3],["S",990,430,1.9,.35],["C",860,490,1.3,-.4]];async function jn(e,n,a){let r=za(e,n,a).toDataURL("image/png").split(",")[1],o=Uint8Array.from(atob(r),i=>i.charCodeAt(0)),s=new File([o],`kings-${e.game.day}.png`,{type:"image/png"});if(!navigator.canShare?.({files:[s]}))return $e(s);await navigator.share({files:[s]}).catch(i=>i.name==="AbortError"||$e(s))}function za({game:e,last:n,hands:a},{ranked:r},[o,s]){let i=r.filter(m=>m.place).slice(0,3),l=r.slice(i.length),p=document.createElement("canvas");Object.assign(p,{width:oe,height:H+24+vn*l.length+116});let d=p.getContext("2d");d.textBaseline="middle",Ea(d,p.height),z(d,[e.title,e.date,n<a.length&&`${n} of ${a.length} hands`].filter(Boolean).join(" · "),oe/2,78,`500 34px ${F}`,$n,960),z(d,o,oe/2,180,`700 108px ${kn}`,La,980),z(d,s,oe/2,282,`500 40px ${F}`,"#fff",980);let h=i.length>2?[540,225,855]:[700,380];return i.forEach((m,c)=>{Ia(d,m,h[c])}),l.forEach((m,c)=>{let u=H+24+vn*(c+.5);z(d,Pn(m),200,u,`600 36px ${F}`,$n,100),Cn(d,m,300,u,31),z(d,m.name,355,u,`600 40px ${F}`,"#fff",400,"left"),z(d,String(m.total),910,u,`700 44px ${F}`,"#fff",140,"right")}),nt(d,"#emblem-K",452,p.height-62,1.4),z(d,"Kings",490,p.height-60,`700 50px ${kn}`,et,300,"left"),p}function Ea(e,n){let[a,r,o]=[oe/2,560,Math.PI/24];e.fillStyle=Oa,e.fillRect(0,0,oe,n);let s=e.createRadialGradient(a,r,0,a,r,680);s.addColorStop(0,"#e5b43855"),s.addColorStop(.4,"#21634599"),s.addColorStop(1,"#21634500"),e.fillStyle=s;for(let i=0;i<2*Math.PI-o;i+=2*o)tt(e,a,r,700,i,o);for(let[i,l,p,d,h]of Ga)nt(e,`[id="suit-${i}"]`,l,p,d,h);e.fillStyle=Na,e.fillRect(0,H,oe,n)}function Ia(e,n,a){let r=n.place===1,o=H-Ra[(n.place??3)-1],[s,i,l]=[a-152,a+152,r?100:72],p=e.createLinearGradient(0,o,0,H);p.addColorStop(0,r?"#f7d670":"#fffdf6"),p.addColorStop(1,r?"#dca72a":"#e6dcc2"),e.fillStyle=p,e.beginPath(),e.moveTo(s,H),e.arcTo(s,o,a,o,32),e.arcTo(i,o,i,H,32),e.lineTo(i,H),e.fill();let d=(o+H)/2;z(e,Pn(n),a,d-(r?62:42),`700 36px ${F}`,Sn,280),z(e,String(n.total),a,d+26,`800 ${r?124:80}px ${F}`,Sn,280),z(e,n.name.length>16?n.label:n.name,a,o-38,`700 44px ${F}`,"#fff",300),Cn(e,n,a,o-82-l,l),r&&nt(e,"#emblem-K",a,o-82-2*l-26,3.2)}function Cn(e,n,a,r,o){let s=getComputedStyle(Rt(`#row-${n.number} .player-chip`)).getPropertyValue("--chip"),i=(l,p)=>{e.fillStyle=p,tt(e,a,r,l*o,0,2*Math.PI)};i(1.04,et),i(1,s),e.fillStyle=et;for(let l=0;l<8;l++)tt(e,a,r,.94*o,l*Math.PI/4-.14,.28);i(.8,s),i(.72,"#fff8"),i(.69,s),z(e,n.mark,a,r+o*.04,`700 ${Math.round(o*.8)}px ${F}`,"#fff",o*1.2)}function tt(e,n,a,r,o,s){e.beginPath(),e.moveTo(n,a),e.arc(n,a,r,o,o+s),e.fill()}function nt(e,n,a,r,o,s=0){e.save(),e.translate(a,r),e.rotate(s),e.scale(o,o),Object.assign(e,{fillStyle:"#e5b438",strokeStyle:"#e5b438",lineWidth:4.4,lineCap:"round"});for(let i of Gt(`path${n}, ${n} path`)){let l=new Path2D(i.getAttribute("d")?.replace(/h0/g,"h.01"));i.matches(".beads")?e.stroke(l):e.fill(l)}e.restore()}function Pn(e){return e.place?ie(e.place):e.last_hand?"Left":""}function z(e,n,a,r,o,s,i,l="center"){Object.assign(e,{font:o,fillStyle:s,textAlign:l});let p=Math.min(1,i/e.measureText(n).width);e.font=o.replace(/\d+(?=px)/,d=>String(Math.floor(Number(d)*p))),e.fillText(n,a,r)}var Tn=({leaders:e})=>`${j(e)} ${A(e.length,"wins","share the win")}`,Mn=({game:e})=>e.day<gt(new Date);function Ba({sheet:e,board:n}){let{game:a}=e,r=[a.title,Mn(e)&&a.date].filter(Boolean).join(" · ")||(e.last<n.hands?`${e.last} of ${n.hands} hands`:te(n.hands,"hand"));return t("section",{id:"hero",class:"hero felt ending","aria-labelledby":"headline",children:t("div",{children:[t(Vt,{}),t("div",{id:"now","aria-live":"polite","aria-atomic":"true",children:[t("h2",{id:"headline",tabIndex:-1,children:Tn(n)})," ",t("p",{class:"progress",children:[t("span",{children:[t("b",{children:"Game over"})," ·"]})," ",r]})]}),t("p",{id:"story",children:Xe(e,n)}),e.editable&&v.screen==="scores"&&t(Ut,{sheet:e}),t("ol",{id:"standings",class:"podium","aria-label":"Standings",children:n.ranked.map((o,s)=>t(Da,{row:o,onStep:!!o.place&&s<3}))})]})})}function Da({row:e,onStep:n}){let a=n&&e.label!==e.name;return t("li",{id:`row-${e.number}`,class:n?`step place-${e.place}`:"rest",children:[t(P,{of:e,crowned:e.place===1}),t("b",{class:"name","aria-hidden":a||void 0,children:a?e.label:e.name}),a&&t("span",{class:"unseen",children:e.name})," ",t("span",{class:"result",children:[t("small",{class:"rank",children:e.place?ie(e.place):e.last_hand&&"Left"})," ",t("b",{class:"total",children:e.total})]})]})}function Ha({sheet:e,board:n}){return t("button",{type:"button",class:"button",id:"share-picture",onClick:()=>jn(e,n,[Tn(n),Xe(e,n)]),children:[t(X,{name:"share"}),"Share picture"]})}function Fa({sheet:e,board:n}){let{game:a}=e,r=({number:o})=>e.hands.slice(0,e.last).flatMap(s=>a.scores[`${s}:${o}`]?.[0]??[]);return t("section",{class:"summary","aria-label":"Summary",children:[e.last<n.hands&&t("p",{class:"hint",children:a.finished_early?`This game was finished after hand ${e.last}. It counts as a win, but not for averages or records.`:`This game ended after hand ${e.last}, because a total reached ${e.rules.ends_at}.`}),t(Ka,{sheet:e}),!W(a.uid).length&&a.records.map(o=>t("p",{class:"notice warning",children:o})),t("table",{children:[t("thead",{children:t("tr",{children:[t("th",{scope:"col",children:"Player"}),t("th",{scope:"col",children:"Hands won"}),t("th",{scope:"col",children:"Worst hand"})]})}),t("tbody",{children:n.ranked.map(o=>t("tr",{children:[t("th",{scope:"row",children:o.name}),t("td",{children:r(o).filter(s=>!s).length}),t("td",{children:Math.max(0,...r(o))||"–"})]}))})]}),t("div",{class:"links",children:[e.editable&&e.tieWinner&&t("button",{type:"button",class:"button quiet",onClick:()=>Ze(e),children:"Share the win instead"}),a.scorer&&a.in_round&&!v.next&&t("button",{type:"button",class:"button quiet",onClick:()=>Qt(e),children:"Rematch"}),t("a",{class:"button quiet",href:$("files/"),children:"Send it as text or a spreadsheet"})]})]})}function Ka({sheet:e}){let n=Wa(e),a=r=>n.flat().filter(o=>o===r).length;return n.length>1&&t("section",{class:"tonight","aria-labelledby":"tonight",children:[t("h3",{id:"tonight",children:[Mn(e)?"That day":"Tonight"," ",t("small",{children:"games won"})]}),t("ul",{children:[...e.seats].sort((r,o)=>a(o.name)-a(r.name)).map(r=>t("li",{children:[t(P,{of:r}),t("span",{class:"unseen",children:r.name})," ",t("b",{children:a(r.name)})]}))})]})}function Wa({game:{key:e,day:n,uid:a,id:r,tonight:o}}){let s=new Map(o.map(l=>[l.uid,l.winners])),i=r?[]:de(e).filter(l=>l.day===n);for(let l of i.reverse().flatMap(p=>p.tonight))s.set(l.uid,l.winners);for(let l of new Set([a,...i.map(p=>p.uid),...pe()])){let p=_(e,l)?.sheet;p?.finished&&!p.game.deleted&&!p.game.left_out&&p.game.day===n?s.set(l,Y(p).leaders):s.delete(l)}return[...s.values()]}function qa({sheet:e}){let{game:n}=e;return t(Z,{title:n.title||"This game",subtitle:`${n.date} · ${n.rules.title}`,children:[t("a",{class:"button big primary",href:$("share/"),children:[t(X,{name:"share"}),"Share"]}),n.left_out&&t("p",{class:"notice warning",children:"This game is left out of the statistics."}),n.closed&&t("p",{class:"hint",children:"This game has closed, so only the group’s owner can change it."}),n.note&&t("p",{class:"panel note",children:n.note}),t("ul",{class:"menu",children:[e.editable?t(M,{children:[t(O,{href:$("people/"),name:"Players",about:"Who deals, joins or leaves; which is you"}),t(O,{href:$("house-rules/"),name:"Rules",about:e.hasScores(1)?"Card values, scoring, more hands or fewer":"Another game, or house rules"}),t(O,{href:$("details/"),name:"Details",about:"Title, note, date and the log of changes"})]}):t(O,{href:$("log/"),name:"Log of changes"}),e.editable&&t(wn,{sheet:e}),t(O,{href:$("files/"),name:"Export",about:"Print, a spreadsheet, or text for a chat"})]})]})}function Ua({sheet:e}){let n=Nt(e),a=o=>{Ot(e.game,o),he($(),!0)};fe(()=>{let o=e.seat(Number(new URLSearchParams(location.search).get("seat")));o&&a(o)},[]);let r=(o,s)=>t("button",{type:"button",class:C("button big",s===n&&"primary"),"aria-pressed":s===n,onClick:()=>a(s),children:o});return t(Z,{title:"Which seat is yours?",children:[t("p",{children:"Choose your name to enter only your own score. The hand is complete when the last player has entered theirs."}),t("div",{class:"stack",children:[e.seats.map(o=>o.last_hand===null&&r(`I am ${o.name}`,o)),r("I keep score for everyone")]})]})}function An(e,n){let{hand:a}=e;if(!e.running||a<e.hands.length||e.hasScores(a)||n.last_hand!==null)return"";let r=e.playing(a).filter(u=>u!==n),o=jt(e,a),[s,i]=[e.multiplier(a),e.rules.going_out??0],l=r.map(u=>({name:u.label,level:(e.total(n)-e.total(u))/s+i})).sort((u,y)=>y.level-u.level),[{name:p,level:d}]=l;if(d>o)return`${p} is too far ahead to catch`;if(d===o)return`Go out and catch ${p} with ${o} to share the win`;let h=l.filter(u=>u.level>=(e.rules.last_turn?i:1)),m=h.map(u=>`${u.name} with ${Math.max(1,Math.floor(u.level)+1)} or more`);if(h.length)return`Go out and catch ${j(m)}`;let c=Math.ceil(2*i-d)-1;return c>=o?"Too far ahead to be caught":c>0?`Go out, or be left with ${c} or less, to be sure of the win`:"Go out to win"}function Qa({sheet:e}){let n=e.seat(Number(xt(location.pathname).rest.split("/")[1])),a=Y(e),r=a.rows.find(({number:s})=>s===n?.number);if(!n||!r)return t(Z,{title:"Player",children:t(Wt,{text:"That player is no longer in this game."})});let o=An(e,n);return t(Z,{title:n.name,subtitle:e.finished?"Game over":`Hand ${a.hand} of ${a.hands}`,children:[t("section",{class:"panel player-card",children:[t(P,{of:n,crowned:r.place===1}),t("p",{children:[r.place&&t("b",{children:ie(r.place)})," ",Va(a,r)]}),t("b",{class:"total",children:r.total})]}),o&&t("section",{class:"felt needed",children:[t("h2",{children:"To win"}),t("p",{children:o})]}),e.running&&e.rules.ends_at&&!r.last_hand&&r.total<e.rules.ends_at&&t("p",{class:"hint",children:`The game ends when a total reaches ${e.rules.ends_at}. ${n.name} is ${e.rules.ends_at-r.total} short of that.`}),e.game.scorer&&t(Ya,{sheet:e,seat:n},n.number)]})}function Va({ranked:e,leaders:n,finished:a,tie_broken:r},o){return o.last_hand?`Their last hand is hand ${o.last_hand}`:o.place?r&&!o.gap?o.place===1?"Won the tie-break":"Lost the tie-break":o.gap?`${o.gap} behind ${j(n)}`:n.length>1?`Level with ${j(n.filter(s=>s!==o.name))}`:`${e[1].gap} ahead of ${e[1].name}`:a?"The game ended before their first hand":"No hand has been scored yet"}function Ya({sheet:e,seat:n}){let[a,r]=V(n.player?void 0:{}),o=`${k(v.key)}players/${n.player}/`;return fe(()=>{n.player&&ht(`${o}rivals/`).then(({status:s,data:i})=>r(s===200?i:null))},[n.player,E.offline]),a===void 0?null:a?t("section",{class:"stack against",children:[t("h2",{children:"Against the others here"}),t("div",{class:"panel",children:t("table",{class:"night",children:[t("thead",{children:t("tr",{children:["Finished games","Ahead","Level","Behind"].map(s=>t("th",{scope:"col",children:s}))})}),t("tbody",{children:e.seats.filter(s=>s!==n).map(s=>t("tr",{children:[t("th",{scope:"row",children:t("span",{children:[t(P,{of:s}),t("bdi",{children:s.label})]})}),(a[s.player??0]??[0,0,0]).map(i=>t("td",{children:i}))]}))})]})})]}):t("p",{class:"hint",children:"Their record against the others needs the server."})}var Ja=13,_n=10,On=5.4,Xa=10,Za=3;function Nn(e){let{played:n}=e,a=e.seats.map(c=>({seat:c,gaps:er(e,c)})).filter(({gaps:c})=>c.length);if(!a.length)return null;let r=tr(Math.max(Xa,...a.flatMap(({gaps:c})=>c.map(([,u])=>u)))),o=c=>at(c/n),s=c=>at(c/r[r.length-1]),i=a.length<5&&new Set(a.map(({seat:c})=>c.colour)).size===a.length,l=a.map(({seat:c,gaps:u},y)=>{let[L,R]=u[u.length-1],ee=u.map(x=>[o(x[0]),s(x[1])]),K=u.filter((x,f)=>f&&!x[1]).length,se=!e.contenders.includes(c)&&(e.finished||(c.last_hand??0)<=n),g={start:ee[0],end:[o(L),s(R)]};return{seat:c,gaps:u,gap:R,led:K,ended:se,dash:i?0:y%8,...g,path:ee.join(" "),...nr(c),label_y:0,faint:!1}}).sort((c,u)=>Number(c.ended)-Number(u.ended)||c.gap-u.gap),p=l.filter(c=>!c.ended),d=p.map(c=>c.end[1]);ar(d,Ja).forEach((c,u)=>{Object.assign(p[u],{label_y:c,faint:p.length>5&&u>2})});let h=p.filter(c=>!c.gap),m=n>3?[Math.round(n/2)]:[];return{played:n,lines:[...l].reverse(),leaders:h.map(c=>c.seat.name),chasers:p.filter(c=>c.gap),have_led:l.filter(c=>c.led).sort((c,u)=>u.led-c.led),shaded:h.length===1,levels:r.map(c=>({at:s(c),text:c>=1e3?`${c/1e3}k`:c})),hands:[0,...m,n].map(c=>({at:o(c),hand:c}))}}function er(e,n){let a=i=>n.breaks.some(l=>l.first_hand<=i&&i===Math.min(l.last_hand,e.played)),r=e.hands.slice(0,e.played).filter(i=>ne(n,i)||a(i));if(!r.length)return[];let o=(i,l)=>Math.max(0,e.total(n,i)-Math.min(...l.map(p=>e.total(p,i)))),s=i=>{let l=e.playing(i).filter(p=>i<e.played||e.finished||p.last_hand!==i);return l.length?l:e.playing(i)};return[r[0]-1,...r].map((i,l)=>[i,o(i,l?s(i):e.playing(i+1))])}function tr(e){let a=[1,10,100,1e3,1e4,1e5].flatMap(r=>[1,2,3,4,5].map(o=>o*r)).find(r=>e/r<=Za)??e;return Array.from({length:Math.ceil(e/a)+1},(r,o)=>o*a)}function nr(e){let a=[e.label,e.heading].find(o=>[...o].length<=_n)??`${[...e.label].slice(0,_n-1).join("")}…`,r=[...a].map(o=>/[MWmw@]|[^ -\u024f’…]/u.test(o)?1.1:/[ijlI.’' ]/.test(o)?.35:o===o.toLowerCase()?.66:.8);return{name:a,squeezed_to:r.reduce((o,s)=>o+s)>On?On:0}}function ar(e,n){let a=o=>{let s=n*(o.length-1),i=o.reduce((l,p)=>l+p)/o.length;return Math.max(0,Math.min(i-s/2,100-s))},r=[];for(let o of e){let s=[o];for(;r.some(i=>a(i)+n*i.length>a(s));)s=[...r.pop()??[],...s];r.push(s)}return r.flatMap(o=>o.map((s,i)=>at((a(o)+n*i)/100)))}function at(e){return Math.round(1e3*e)/10}function rr({sheet:e}){let n=Nn(e);return n&&t("figure",{class:"chart race",children:[t("figcaption",{children:[t("b",{children:"The race"})," points behind the leader"]}),t("svg",{class:"plot",role:"img","aria-label":or(n),children:[n.levels.map(({at:a,text:r})=>t(M,{children:[t("line",{class:"level",x2:"100%",y1:`${a}%`,y2:`${a}%`}),t("text",{class:"axis",x:"-6",y:`${a}%`,dy:".35em","text-anchor":"end",children:r})]})),n.hands.map(({at:a,hand:r})=>t("text",{class:"axis",x:`${a}%`,y:"100%",dy:"1.8em","text-anchor":"middle",children:r?`Hand ${r}`:"Start"})),n.lines.map((a,r)=>t(sr,{line:a,shaded:n.shaded&&r===n.lines.length-1}))]}),n.lines.map(a=>(a.seat.first_hand>1||a.ended)&&t(ir,{line:a}))]})}function or({played:e,leaders:n,chasers:a,have_led:r}){let o=n.length?[`${j(n)} ${A(n.length,"leads","share the lead")}`]:[];return`${[`After hand ${e}`,...o,...a.map(({seat:i,gap:l})=>`${i.name} is ${l} behind`)].join(", ")}. Hands in the lead: ${r.map(({seat:i,led:l})=>`${i.name} ${l}`).join(", ")}.`}function sr({line:e,shaded:n}){let[[a,r],[o,s]]=[e.start,e.end].map(p=>p.map(d=>`${d}%`)),i=!e.gap&&!e.ended,l=e.squeezed_to?{textLength:`${e.squeezed_to}em`,lengthAdjust:"spacingAndGlyphs"}:{};return t("g",{class:C(`seat-${e.seat.colour} dash-${e.dash}`,i?"leader":e.faint&&"faint"),children:[t("svg",{viewBox:"0 0 100 100",preserveAspectRatio:"none","aria-hidden":"true",children:[n&&t("polygon",{points:`${e.start[0]},0 ${e.path}`}),t("polyline",{class:"trail",points:e.path})]}),e.seat.first_hand>1&&t("circle",{class:"joined",cx:a,cy:r,r:"4"}),e.ended?t("svg",{x:o,y:s,"aria-hidden":"true",children:t("path",{class:"left",d:"M-4-4l8 8m0-8l-8 8"})}):t("svg",{x:"100%","aria-hidden":"true",children:[t("circle",{cy:s,r:"3"}),t("line",{class:"pointer",x2:".9em",y1:s,y2:`${e.label_y}%`}),t("text",{class:"name",x:"1.1em",y:`${e.label_y}%`,dy:".35em",...l,children:e.name})]})]})}function ir({line:{seat:e,dash:n,ended:a}}){let r=e.first_hand>1,o=[r&&`joined at hand ${e.first_hand}`,a&&`left after hand ${e.last_hand??e.breaks[e.breaks.length-1].first_hand-1}`];return t("p",{class:`seat-${e.colour} dash-${n}`,children:[t("svg",{width:"40",height:"10","aria-hidden":"true",children:[t("path",{class:"trail",d:"M5 5h30"}),r&&t("circle",{class:"joined",cx:"5",cy:"5",r:"4"}),a&&t("path",{class:"left",d:"M31 1l8 8m0-8l-8 8"})]}),t("span",{children:`${e.name} ${o.filter(Boolean).join(" and ")}`})]})}function rt(e,n=e.seats){return e.hands.slice(0,e.last).map(a=>{let r=a<=e.hand&&e.dealer(a),o=n.map(s=>{let[i,l]=[e.counted(a,s),e.total(s,a)],p=l-e.total(s,a-1)-(i??0),{number:d,name:h}=s;return{seat:d,name:h,plays:ne(s,a),points:e.points(a,s),adjustments:e.adjustments(a,d),counted:i,total:l,dealt:r===s,caught_up:p}});return{hand:a,wild:e.rules.hands[a-1].wild,multiplier:e.multiplier(a),cells:o}})}var lr=8;function dr({sheet:e,rows:n}){let a=location.search.includes("totals=running"),r=Math.ceil(n.length/Math.ceil(n.length/cr(e))),o=(s,i,l)=>t("a",{class:"button",href:location.pathname+i,"data-replace":!0,"aria-current":l||void 0,children:s});return t("section",{id:"sheet",class:"sheet","aria-label":"Score sheet",children:[t("div",{class:"switch",children:[o("Per hand","",!a),o("Running totals","?totals=running",a)]}),n.map((s,i)=>i%r===0&&t(mr,{sheet:e,columns:n.slice(i,i+r),running:a})),t(pr,{sheet:e}),t("p",{class:"legend",children:[t("i",{class:"out",children:e.rules.going_out??0})," went out ",t("i",{class:"dealt"})," dealt",e.game.scorer&&t("span",{children:e.game.closed?"This game has closed, so only the owner can correct it":"Tap a score to correct it"}),!e.finished&&t("span",{children:e.game.date})]})]})}function pr({sheet:e}){let n=rt(e).flatMap(({hand:a,cells:r})=>r.filter(o=>o.adjustments.length).map(o=>t("li",{children:["Hand ",a,", ",t("bdi",{children:o.name}),": ",I(o.adjustments)]})));return n.length>0&&t("ul",{class:"adjustment-notes","aria-label":"Bonuses and penalties",children:n})}function cr(e){let n=Math.max(3,...e.seats.map(i=>String(e.total(i)).length)),a=zt(),r=(Math.min(innerWidth,560)-2.6*Math.min(a,22))/a,o=Math.min(Math.floor(r/Math.max(2.15,.53*n)),lr),s=e.seats.length;return o>6&&Math.floor(s/Math.ceil(s/o))>6?o:Math.max(2,Math.min(6,Math.floor(r/(.68*n+.1))))}function mr({sheet:e,columns:n,running:a}){let r=n.flatMap(({number:s})=>e.seat(s)??[]),o=e.editable;return t("table",{class:C("grid",n.length>6&&"crowded"),children:[t("thead",{children:t("tr",{children:[t("th",{scope:"col",children:["Hand",t("br",{}),"Wild"]}),n.map(s=>t("th",{scope:"col",children:[t(P,{of:s}),t("span",{class:"heading","aria-hidden":"true",children:s.heading}),t("span",{class:"unseen",children:s.name})]}))]})}),t("tbody",{children:[r.some(s=>s.first_hand>1||e.total(s,0)!==0)&&t("tr",{class:"starts",children:[t("th",{scope:"row",children:"Start"}),n.map(({start:s,number:i,name:l})=>t("td",{children:s&&o?t("a",{href:$(`people/?open=${i}`),"aria-label":`${l} started on ${s}`,children:s}):s||""}))]}),rt(e,r).map(({hand:s,wild:i,multiplier:l,cells:p})=>t("tr",{children:[t("th",{scope:"row",children:[s," ",t("i",{children:i}),l>1&&t("b",{class:"times",children:["×",l]})]}),p.map(d=>t(ur,{hand:s,cell:d,running:a,scorer:o}))]}))]}),t("tfoot",{children:t("tr",{children:[t("th",{scope:"row",children:"Total"}),n.map(({number:s,total:i})=>t("td",{id:`total-${s}`,children:i}))]})})]})}function ur({hand:e,cell:n,running:a,scorer:r}){if(!n.plays)return t("td",{class:"absent",children:[n.caught_up>0?`+${n.caught_up}`:n.caught_up||"",t("span",{class:"unseen",children:" not playing"})]});let o=a?n.total:n.counted,s=I(n.adjustments),i=`${n.name}, hand ${e}: ${o}${n.points?"":", out"}${s&&`, with ${s}`}${n.dealt?", dealt":""}`,l=p=>{p.preventDefault(),Bt(e,n.seat)};return t("td",{class:C(n.points===0&&"out",n.dealt&&"dealt",s&&"adjusted"),children:n.points===null?null:r?t("a",{href:$(`plain/${e}/`),"aria-label":i,onClick:l,children:o}):o})}var hr=[1,2,3,4,5,6,7,8];function Te(e,n){let a=[...n];return e.map(r=>{let o=a.find(s=>S(s.name)===S(r));return o||a.push({name:r,label:r,...fr(r,a)}),o??a[a.length-1]})}function fr(e,n){let a=p=>n.filter(d=>d.colour===p).length,r=e.split(" ").flatMap(p=>p.match(/[\p{L}\p{N}\p{So}]/gu)?.join("")??[]),o=r.map(p=>[...p.toUpperCase()][0]),s=[...r.join("")].slice(1).map(p=>[...p.toLowerCase()][0]),l=[...(r.length?["",...o.slice(1).reverse(),...s,..."23456789"]:[]).map(p=>o[0]+p),...[0,...n].map((p,d)=>`${d+1}`)];return{colour:[...hr].sort((p,d)=>a(p)-a(d))[0],mark:l.find(p=>!n.some(d=>d.mark.toLowerCase()===p.toLowerCase()))??""}}function ot(e){let n=S(e);return n.normalize("NFKD").replace(/[^\p{L}\p{N}]/gu,"")||n}function st({key:e,roster:n}){let a=[...Ln(e),...de(e)].flatMap(s=>s.seats),r=Math.max(0,...n.map(({player:s=0})=>s)),o=a.filter(s=>(s.player??1/0)>r&&!n.some(({name:i})=>S(i)===S(s.name)));return[...n,...new Map(o.map(s=>[S(s.name),{...s,hidden:!1}])).values()]}function Ln(e){return vt().flatMap(({dealt:n})=>n.key===e?n:[])}function Rn(e){let n=new URLSearchParams(location.search),a=Ln(e.key).pop(),r=e.rules.find(({name:d})=>d===a?.rules.name)?.name,o=n.get("rules")??r??e.usual,s=st(e);if(n.has("rules"))return{players:Te(n.getAll("player"),s),dealer:n.get("dealer"),rules:o,typed:n.get("name")??""};let{players:i,dealer:l}=gr(e,a?.uid);return{players:i.flatMap(d=>s.find(h=>we(h,d)&&!h.hidden)??[]),dealer:l,rules:o,typed:""}}function gr({key:e,night:n,running:a,recent:r},o){if(n&&!o)return{players:n.over?n.standings:[],dealer:null};let[s]=(o?[o]:[...a,...r.map(({uid:p})=>p)]).flatMap(p=>_(e,p)?.sheet??[]).sort((p,d)=>d.game.day.localeCompare(p.game.day)||(d.game.id??0)-(p.game.id??0));if(!s?.seats.length)return{players:[],dealer:null};let{players:i,dealer:l}=ft(s);return{players:i,dealer:s.finished?i[l].name:null}}function we(e,n){return e.player&&n.player?e.player===n.player:S(e.name)===S(n.name)}function Ee({players:e,dealer:n,rules:a,typed:r}){let o=new URLSearchParams([...e.map(({name:s})=>["player",s]),["rules",a]]);return n!==null&&o.set("dealer",n),r&&o.set("name",r),o}function it(e,{players:n},{limits:a}){let[r,o]=[n.find(s=>S(s.name)===S(e)),[...ke(e)].length];return r?`${r.name} is already at the table.`:n.length>=a.people?`Kings can seat ${a.people} people at once at most.`:o>a.name?`A name can have up to ${a.name} characters; this one has ${o}.`:""}var br="Splitting into tables needs the server, which can’t be reached just now. You can start each table as a game of its own.";function yr({group:e}){let[n]=V(()=>Rn(e)),[{problem:a},r]=Ht((f,w)=>({problem:w}),{problem:""}),o=je(null),s=je(""),i=st(e);n.players=n.players.map(f=>i.find(w=>we(w,f))??f);let l=e.rules.find(({name:f})=>f===n.rules)??e.rules[0],{players:p}=n;Ft(()=>{i.length||o.current?.focus()},[]);let d=(f,w="")=>{Object.assign(n,f),o.current&&f.typed===""&&(o.current.value=""),Ge(`?${Ee(n)}`),r(w),w&&o.current?.scrollIntoView({block:"nearest"})},h=f=>{let w=i.filter(T=>ot(T.name)===ot(f));return!w.length||s.current===f||w.some(T=>we(T,{name:f}))?"":(s.current=f,`${w[0].name} is already in this group. If ${ke(f)} is someone new, press Add again.`)},m=(f,w)=>{let T=it(f,n,e)||h(f);return T?d({},T):d({...w,players:[...n.players,...Te([ke(f)],i)]}),!T},c=()=>n.players.some(({name:f})=>S(f)===S(n.typed)),u=f=>{f.preventDefault(),c()?d({typed:""},it(n.typed,n,e)):S(n.typed)&&m(n.typed,{typed:""}),o.current?.focus()},y=()=>!S(n.typed)||c()||m(n.typed,{typed:""}),L=f=>{if(!y())return;let w=n.players.map(({name:Zn})=>Zn),T=f.problems[Math.min(w.length,f.problems.length-1)];if(T)return d({},T);let Xn=n.dealer===""?Math.floor(Math.random()*w.length):Gn(n),ut=$t(e.key,e.uid,{rules:f,players:Te(w,i),dealer:Xn});Se(ut),he(k(e.key,ut.game),!0)},R=()=>{if(!y())return;if(E.offline)return d({},br);let f=Ee({...n,rules:l.name,typed:""});f.set("zone",Intl.DateTimeFormat().resolvedOptions().timeZone??""),location.assign(`${k(e.key)}tables/new/?${f}`)},ee=f=>{let w=n.players.filter(T=>!we(T,f));w.length<n.players.length?d({players:w}):m(f.name)},K=p.map(({name:f})=>f).filter(f=>e.busy.includes(f)),se=p.length>l.room,g={...l,...l.two_decks},x=se&&p.length<=g.room;return t(ge,{title:"New game",subtitle:e.name,back:{href:k(e.key),label:"Back to Play"},children:t("div",{id:"lineup",children:[t("form",{class:"field",onSubmit:u,children:[t("label",{for:"name",children:"Player name"}),t("div",{class:"row",children:[t("input",{ref:o,class:"grow",id:"name",defaultValue:n.typed,onInput:({currentTarget:f})=>d({typed:f.value}),autocomplete:"off",autocapitalize:"words",enterkeyhint:"enter","aria-describedby":"problem"}),t("button",{type:"submit",class:"button",children:"Add"})]}),t("p",{class:"invalid",id:"problem",role:"alert",children:a})]}),t("fieldset",{class:"row",id:"chips","aria-label":"Players in this group",children:i.filter(({hidden:f})=>!f).sort((f,w)=>f.name.localeCompare(w.name)).map(f=>t("button",{type:"button",class:"button chip","aria-pressed":p.some(w=>we(w,f)),onClick:w=>Re(w)||ee(f),children:f.name},f.name))}),t(wr,{group:e,offer:l,lineup:n,change:d}),t(xr,{lineup:n,change:d}),t("div",{id:"busy",role:"status",children:K.length>0&&t("p",{class:"notice warning",children:`${j(K)} ${A(K.length,"is","are")} already in a running game.`})}),t("div",{class:"starting-bar",children:[se&&t("div",{id:"crowded",class:"stack",children:[t("p",{class:"hint",children:x?`One deck is too few cards for ${p.length} players.`:"That is more than one table seats."}),x&&t("button",{type:"button",class:"button primary big",onClick:()=>L(g),children:"Play with two decks"}),t("button",{type:"button",class:C("button",!x&&"primary big"),onClick:R,children:"Split into tables"})]}),p.length<=e.limits.players&&!x&&t("button",{type:"button",class:C("button big",!se&&"primary"),onClick:()=>L(l),children:"Start game"})]})]})})}function Gn({players:e,dealer:n}){return Math.max(0,e.findIndex(({name:a})=>a===n))}function xr({lineup:e,change:n}){let{players:a,dealer:r}=e;if(!a.length)return t("p",{class:"hint",children:"Add the players in the order that the deal goes round."});let o=l=>a.filter((p,d)=>d!==l),s=l=>{let p=o(l);p.splice(l?l-1:p.length,0,a[l]),n({players:p})},i=l=>{ue(),n({players:o(l)})};return t("fieldset",{children:[t("legend",{children:"Seat order and first dealer"}),t("ol",{class:"seats",id:"seats",children:a.map(({name:l},p)=>t("li",{children:[t("label",{class:"choice",children:[t("input",{type:"radio",name:"dealer",checked:r!==""&&p===Gn(e),onChange:()=>n({dealer:l})}),t("span",{children:t("span",{children:[t("b",{children:l})," ",t("small",{children:"deals first"})]})})]}),t("button",{type:"button",class:"button","aria-label":`Move ${l} up`,onClick:d=>Re(d)||s(p),children:"↑"}),t("button",{type:"button",class:"button","aria-label":`Remove ${l}`,onClick:d=>Re(d)||i(p),children:"×"})]},l))}),t("div",{class:"row draw",children:[t("label",{class:"choice grow",children:[t("input",{type:"radio",name:"dealer",checked:r==="",onChange:()=>n({dealer:""})}),t("span",{children:"Draw the dealer at random"})]}),t("button",{type:"button",class:"button","aria-label":"Clear the table",onClick:()=>n({players:[],dealer:null}),children:"Clear"})]})]})}function wr({group:e,offer:n,lineup:a,change:r}){let[o,s]=V(!1),[i]=V(n.name),l=n.option_of||n.name,p=e.rules.filter(({name:m,unnamed:c,option_of:u})=>!u&&(!c||m===i||m===n.name)),d=e.rules.filter(({option_of:m})=>m===l),h=(m,c,u,y=c)=>t("label",{class:"choice",children:[t("input",{type:"radio",name:m,checked:u,onChange:()=>r({rules:c})}),t("span",{children:t("bdi",{children:y})})]},c);return t("div",{class:"panel rules-row",children:[t("button",{type:"button","aria-expanded":o,onClick:()=>s(!o),children:[t("b",{children:n.name})," · ",t("u",{children:"Change"})]}),o&&t(M,{children:[t("fieldset",{class:"offers","aria-label":"Game",children:p.map(({name:m})=>h("rules",m,m===l))}),d.length>0&&t("fieldset",{class:"offers options",children:[t("legend",{children:"How to play Kings"}),h("option",l,n.name===l,"Usual"),d.map(({name:m})=>h("option",m,m===n.name))]}),t("p",{class:"hint outline","aria-live":"polite",children:[t("b",{children:[n.name,":"]})," ",n.line]}),t("a",{class:"button",href:`${k(e.key)}games/new/rules/?${Ee(a)}`,children:"House rules"})]})]})}var lt="kings.asked.";function vr({sheet:e}){let{owner:n,proposed:a=[],group:r,uid:o}=e.game;return n?t(M,{children:[t(dt,{count:a.length}),e.finished&&t(pt,{group:r,game:o})]}):a.map(s=>t("p",{class:"notice warning",role:"status",children:["This game has closed, so the owner has been asked to accept this. ",s]}))}function dt({count:e}){return e>0&&t("p",{class:"notice warning next",children:[te(e,"correction")," to a closed game ",A(e,"is","are")," waiting for you.",t("a",{class:"button",href:`${k(v.key)}changes/`,children:"Have a look"})]})}function pt({group:e,game:n}){let a=wt(lt+e)??{version:1,game:n};Ie(lt+e,a);let r=()=>{Ie(lt+e,{version:1,game:null}),me()};return a.game===n&&t("div",{class:"notice warning next",children:[t("p",{children:"Send yourself the owner’s link, in case this phone is lost."}),t("div",{class:"row",children:[t("a",{class:"button",href:`${k(v.key)}share/?for=owning`,onClick:r,children:"Get the link"}),t("button",{type:"button",class:"button quiet",onClick:r,children:"No thanks"})]})]})}function kr({group:e}){let{key:n,night:a}=e,r=k(n),o=W().flatMap(m=>Q(m)===n?m.game:[]),s=[...new Set([...o.reverse(),...e.running])].flatMap(m=>_(n,m)?.sheet??[]).filter(({game:m})=>!m.deleted).sort((m,c)=>Number(c.running)-Number(m.running)),i=e.recent.filter(({uid:m})=>!s.some(({game:c})=>c.uid===m)),l=!s.length&&!i.length,[p,d]=[e.role==="owner",i.find(({winners:m})=>m.length)],h=t("nav",{class:"tabs","aria-label":"Group",children:[t(B,{name:"Play",icon:"home",href:r,current:!0,"data-replace":!0}),t(B,{name:"History",icon:"history",href:`${r}history/`}),t(B,{name:"Stats",icon:"stats",href:`${r}leaderboard/`}),t(B,{name:"Group",icon:"group",href:`${r}more/`})]});return t(ge,{title:e.name,subtitle:"Kings",back:{href:"/",label:"All groups"},tabs:h,children:[t(dt,{count:e.proposed}),a?.over&&t(Pr,{path:r,round:a.round}),s.map((m,c)=>t(Sr,{sheet:m,isFirst:!c,isAlone:s.length===1,isUnsent:o.includes(m.game.uid),hasCode:!E.offline&&!!a?.tables.includes(m.game.uid)},m.game.uid)),l&&t(jr,{}),t("a",{class:C("button big",!a?.over&&!s[0]?.running&&"primary"),href:`${r}games/new/`,children:"New game"}),p&&d&&t(pt,{group:e.uid,game:d.uid}),a&&t(Tr,{night:a}),!l&&e.unnamed&&p&&t(Cr,{path:r}),i.length>0&&t("section",{class:"stack",children:[t("h2",{children:"Recent games"}),t("ul",{class:"menu games",children:i.map(m=>t($r,{result:m,path:k(n,m.id)}))})]}),t("ul",{class:"menu",children:[t(O,{href:`${r}share/`,name:"Invite another phone",about:"A link for scoring, or only for watching"}),p&&t(O,{href:`${r}share/?for=owning`,name:"Move to a new phone",about:"A code that makes a phone the owner"}),t(O,{href:`${r}rules/`,name:"How to play"}),t(O,{href:`${r}rules/counter/`,name:"Count a hand"})]})]})}function Sr({sheet:e,isFirst:n,isAlone:a,isUnsent:r,hasCode:o}){let[{game:s},i]=[e,Y(e)],l=k(s.key,s.id??s.uid),p=s.title||(a?"Game in progress":j(e.seats.map(d=>d.name)));return t("a",{class:C("playing felt",o&&"table"),href:l,children:[i.finished?t(Kt,{class:"crown"}):t(J,{rank:i.wild,suit:"H"}),t("span",{children:[t("b",{children:i.finished?zn(i.leaders):p})," ",i.finished?s.date:`Hand ${i.hand} of ${i.hands} · ${i.wilds} wild`,r&&" · not sent yet"]})," ",t("span",{class:"totals",children:i.ranked.map(d=>t("span",{children:[t(P,{of:d}),t("bdi",{children:d.name})," ",t("b",{children:d.total})," "]}))}),o?t("img",{src:`${l}qr.svg`,width:"123",height:"123",alt:"QR code of the player’s link to this table"}):!i.finished&&t("span",{class:C("button big",n&&"primary"),children:"Continue"})]})}function zn(e){return e.length?`${j(e)} ${A(e.length,"won","shared the win")}`:"Paused"}function $r({result:e,path:n}){return t("li",{children:t("a",{class:"past",href:n+(e.totals_only?"result/":""),children:[t("span",{class:"when",children:e.rules==="Kings"?e.date:`${e.date} · ${e.rules}`})," ",t("span",{class:"outcome",children:[t("strong",{children:zn(e.winners)})," ",t("span",{children:e.title})]})," ",t("span",{class:"results",children:e.results.map(a=>t("span",{class:C(a.won&&"won"),children:[t(P,{of:a}),t("span",{children:[t("bdi",{children:a.name})," ",t("b",{children:a.total})," "]})]}))})]})})}function jr(){return t("div",{class:"empty",children:[t("div",{class:"fan",children:[t(J,{rank:"Q",suit:"H",large:!0}),t(J,{rank:"A",suit:"S",large:!0}),t(J,{rank:"joker",large:!0})]}),t("h2",{children:"Shuffle up"}),t("p",{children:"Add the players and deal. Kings keeps the wild, the dealer and the totals."})]})}function Cr({path:e}){return t("details",{class:"panel",children:[t("summary",{children:"Name this group"}),t(Be,{class:"stack",action:`${e}more/`,children:[t("label",{class:"field",children:[t("span",{children:"Group name"}),t("input",{name:"name",placeholder:"The Lake House",autocomplete:"off"})]}),t("button",{type:"submit",class:"button",children:"Save name"})]})]})}function Pr({path:e,round:n}){return t(Be,{class:"panel stack",id:"next-round",action:`${e}tables/next/`,children:[t("input",{type:"hidden",name:"after",value:n}),t("h2",{children:["Round ",n," is over"]}),t("button",{type:"submit",class:"button primary big",name:"by",value:"mixing",children:"Next round: mix players"}),t("button",{type:"submit",class:"button big",name:"by",value:"result",children:"Next round: winners with winners"}),t("p",{class:"hint",children:"Mixing puts together those who have not met tonight. If someone has come or gone, use New game."})]})}function Tr({night:e}){return t("section",{class:"stack","aria-labelledby":"night-standings",children:[t("h2",{id:"night-standings",children:"Tonight’s standings"}),t("div",{class:"panel",children:t("table",{class:"night",children:[t("thead",{children:t("tr",{children:[t("th",{scope:"col",colSpan:2,children:"Player"}),t("th",{scope:"col",children:"Won"}),t("th",{scope:"col",children:"Per hand"})]})}),t("tbody",{children:e.standings.map(n=>t("tr",{class:C(n.place===1&&"first"),children:[t("td",{children:n.place??"–"}),t("th",{scope:"row",children:t("span",{children:[t(P,{of:n}),t("bdi",{children:n.name})]})}),t("td",{children:n.wins}),t("td",{children:n.per_hand?.toFixed(1)??"–"})]}))})]})}),t("p",{class:"hint",children:"Most games won first, then fewest points per hand."}),t("ul",{class:"menu",children:t(O,{href:e.display,name:"Display all tables",about:"Big type for a tablet or TV"})})]})}var Bn=40,[En,In]=[999,10],Mr=4;function Me(e){return Le(e.cell,e.host.sheet(),e.draft.hand)}function ct(e,n){let a=Me(e);a.length<In?Wn(e,[...a,n]):qn(e,`A player can have up to ${In} bonuses and penalties in one hand.`)}function Dn(e){let{bonus:n,points:a="",reason:r=""}=e.draft.adjusting??{},o=/^\d+$/.test(a.trim())?Number(a):0;o<1||o>En?qn(e,`Type the points as a whole number from 1 to ${En}.`):ct(e,{points:n?-o:o,reason:r.trim().replace(/\s+/g," ")})}function Hn(e,n){Wn(e,Me(e).filter((a,r)=>r!==n))}function Fn({draft:e},n){let[,a,r]=n.match(/^([-−–+]?)(.*)/)??[];e.adjusting&&Object.assign(e.adjusting,{points:r},a&&{bonus:a!=="+"})}function Kn({draft:e},n,a){let r=e.cells.flatMap(i=>i.adjustments??[]),o=n.hands.flatMap(i=>n.seats.flatMap(l=>n.adjustments(i,l.number))),s=[...r,...o.reverse(),...a];return[...new Map(s.map(i=>[I([i]),i])).values()].slice(0,Mr)}function Wn(e,n){var a;(a=e.cell).shown_adjustments??(a.shown_adjustments=Me(e)),e.cell.adjustments=n,delete e.draft.adjusting}function qn(e,n){e.fault={text:n,seats:[]}}function Ar({pad:e,sheet:n}){let a=e.draft.adjusting;if(!a)return null;let r=Kn(e,n,_r());return t("form",{class:"adjusting","aria-labelledby":"pad-asked",onSubmit:s=>{if(s.preventDefault(),e.act(()=>Dn(e)),e.fault)return document.getElementById("adjust-points")?.focus();ue(),Et(e)},children:[t("div",{class:"adjusting-body",children:[t("div",{class:"adjusting-head",children:[t("h3",{id:"pad-asked",tabIndex:-1,children:["Bonus or penalty for ",n.seat(e.cell.seat)?.label??e.cell.name]}),e.draft.cells.length>1&&t(re,{"aria-label":"Next player",does:()=>e.move(1),children:t(X,{name:"back"})})]}),Me(e).map((s,i)=>t("p",{class:"given",children:[t("b",{children:I([s])}),t(re,{class:"button quiet","aria-label":`Remove ${I([s])}`,does:()=>Hn(e,i),children:"Remove"})]})),r.length>0&&t("div",{class:"row recent",children:r.map(s=>t(re,{does:()=>ct(e,s),children:I([s])}))}),t("div",{class:"switch",children:[t(re,{"aria-pressed":a.bonus,does:()=>Object.assign(a,{bonus:!0}),children:["Bonus ",t("small",{children:"takes points off"})]}),t(re,{"aria-pressed":!a.bonus,does:()=>Object.assign(a,{bonus:!1}),children:["Penalty ",t("small",{children:"adds points"})]})]}),t("div",{class:"adjusting-fields",children:[t("div",{class:"field",children:[t("label",{for:"adjust-points",children:"Points"}),t("div",{"data-sign":a.bonus?"−":"+",children:t("input",{id:"adjust-points",inputMode:"numeric",autocomplete:"off",value:a.points,"aria-invalid":!!e.fault,onInput:({currentTarget:s})=>e.act(()=>Fn(e,s.value))})})]}),t("div",{class:"field",children:[t("label",{for:"adjust-reason",children:"Reason (optional)"}),t("input",{id:"adjust-reason",autocomplete:"off",maxLength:Bn,value:a.reason,onInput:({currentTarget:s})=>e.act(()=>Object.assign(a,{reason:s.value}))})]})]}),e.fault&&t("p",{class:"invalid",role:"alert",children:e.fault.text}),!!n.rules.going_out&&t("p",{class:"hint",children:["Going out already scores ",n.rules.going_out,", so it needs no bonus."]})]}),t("div",{class:"pad-foot",children:[t(re,{does:()=>delete e.draft.adjusting,children:"Cancel"}),t("button",{type:"submit",class:"button primary",children:a.bonus?"Add bonus":"Add penalty"})]})]})}function _r(){let e=pe().flatMap(a=>_(v.key,a)?.sheet.game??[]),n=a=>a.flatMap(r=>Object.values(r.scores).flatMap(o=>o[2]??[]));return[...n(e.reverse()),...v.group?.adjustments??n(de(v.key))]}var Un=e=>`${e<0?"−":"+"} ${Math.abs(e)}`;function Or({pad:e,sheet:n,before:a}){let[{cell:r},{hand:o}]=[e,e.draft],[s,i]=[Tt(r,n,o),n.multiplier(o)],l=Le(r,n,o),p=n.worth(o,s,l),d=s<=n.rules.max_points,h=Pt(r)?"?":s===0?n.rules.going_out??0:qt(r,{pad:e,sheet:n}),m=[i>1&&`× ${i}`,l.length&&Un(bt(l))].filter(Boolean);return t(M,{children:[t("small",{id:"pad-parts",children:d&&`New total: ${a} ${Un(p)} = ${a+p}`},p),t("span",{id:"pad-sum",class:"worked",children:[t("span",{class:"unseen",children:[r.name,": "]}),t("u",{children:h})," ",t("span",{children:[m.join(" ")||"for going out",d&&m.length>0&&[" = ",t("b",{children:p})]]})]},`${r.seat} ${h}`)]})}function Qn(e){return{format:e.some(Nr)?2:1,games:e}}function Nr(e){if(!("rules"in e))return!1;let n=Object.values(e.seats).flatMap(r=>[r.starting_points,...r.breaks.map(o=>o.back_on??0)]),a=e.hands.some(r=>r.adjustments);return e.rules.version>2||e.finished_early||e.tie_break||a||n.some(r=>r<0)}function Vn(e,n,a){let r=({hand:l,entries:p})=>p.every(({seat:d})=>n?.game.scores[`${l}:${d}`]),o=a.filter(l=>!r(l)).map(le),s=[n?.game.note,...o].filter(Boolean).join(`
`);if(n?.seats.length)return{id:e,note:s,...Lr(n)};let i=[...new Set(a.flatMap(({entries:l})=>l.map(({name:p})=>p)))];return{id:e,note:s,players:i,hands:[]}}function Lr(e){let{day:n,title:a,stopped:r,finished_early:o,rules:s}=e.game,i=d=>Object.fromEntries(e.seats.map(h=>[h.name,d(h)])),l=(d,h)=>{let m=e.cards(d,h);return m.length&&e.count(d,m)===e.points(d,h)?m.join(" "):void 0},p=(d,h)=>{let m=e.adjustments(d,h.number);return m.length?m:void 0};return{date:n,title:a,stopped:r,finished_early:o||void 0,tie_break:e.tieWinner?.name,players:e.seats.map(d=>d.name),totals:i(d=>e.total(d)),rules:s.stored,preset:s.preset,rules_name:s.saved_as,seats:i(d=>({first_hand:d.first_hand,last_hand:d.last_hand,starting_points:e.total(d,0),starts_level:d.starting_points===null,breaks:d.breaks})),hands:e.hands.filter(d=>e.hasScores(d)).map(d=>({number:d,dealer:e.dealer(d).name,scores:i(h=>e.points(d,h)??void 0),cards:i(h=>l(d,h)),adjustments:e.seats.some(h=>p(d,h))?i(h=>p(d,h)):void 0})),next_dealers:e.hasScores(e.hand)?{}:{[e.hand]:e.dealer(e.hand).name}}}function Yn(){let e=pe().map(n=>{let a=W(n),r=Q(a[0]),o=mt(r,n),s=o?Oe(o,a):_(r,n);return Vn(n,s?.sheet,ae(n))});return Qn(e.filter(n=>n.players.length))}function mt(e,n){let[a,r]=[Ne(e,n),ae(n)],o=a?.earlier;return!o||a.deleted?o:r.some(({rules:i=o.rules.key})=>i===o.rules.key)?{...a,rules:o.rules}:void 0}function Jn(e,n){let{reason:a}=n,r=Ne(Q(e),e.game);if(e.kind==="start"&&n.rival)return Rr(e,n.rival,n);if(e.kind!=="hand"||!r||r.deleted||n.kind==="gone")return{text:a+(n.kind==="gone"?" Open the game by a working link and these will be sent, or save them as a file.":""),answers:[Ae("Discard them",W(e.game))]};if(n.question==="recount")return Gr(r,a);if(n.question==="cut")return zr(e,r);if(n.question==="finished")return Er(e,r);let o=Ae("Discard it",[e]);return v.game!==r.uid||!It()?{text:a,link:k(r.key,r.id??r.uid),answers:[o]}:{text:a,answers:[[`Review hand ${e.hand}`,()=>Dt(e,n)],o]}}function Ae(e,n){let a=["Discard this for good?",...n.map(le)].join(`
`);return[e,()=>confirm(a)&&n.forEach(kt)]}function ve(e,n){return[e,()=>{n(),ce.failures.clear()}]}function Rr(e,n,{reason:a,seats:r}){return{text:`${a} It has ${te(new _e(n).played,"hand")} scored. Was it the same game as this phone’s?`,answers:[ve("Same game: join them",()=>_t(e,n,r??[])),ve("Two games: keep both",()=>At(e,n))]}}function Gr(e,n){let[a,r]=[new _e(e),ae(e.uid)],o=r.map(d=>d.hand>a.hands.length?d:yt(d,a)),s=r.map(d=>({...d,confirmed:!0,entries:d.entries.map(h=>({...h,cards:[]}))})),i=d=>Y(Oe(e,d).sheet).ranked.map(({name:h,total:m})=>`${h} ${m}`).join(", "),l=`${n} As scored: ${i(r)}.`,p=ve("Keep them as scored",()=>s.forEach(U));return o.some(({entries:d})=>d.some(({points:h})=>Number.isNaN(h)))?{text:`${l} Its deck lacks some of the cards.`,answers:[p,Ae("Discard them",r)]}:{text:`${l} By ${e.rules.title}: ${i(o)}.`,answers:[p,ve(`Count by ${e.rules.title}`,()=>o.forEach(U))]}}function zr(e,n){let a=n.rules.hands.length,r=ae(n.uid).filter(({hand:p})=>p>a),o=[...new Set(r.map(({hand:p})=>p))],s=Math.max(...o,mt(n.key,n.uid)?.rules.hands.length??0),i=`${A(o.length,"hand","hands")} ${j(o)}`,l=()=>U({...q(n),order:e.order-.5,kind:"length",hands:s});return{text:`Another phone cut this game to ${te(a,"hand")}, so it has no place for ${i}.`,answers:[ve(`Play all ${s} hands`,l),Ae(`Discard ${i}`,r)]}}function Er(e,n){let{last:a}=new _e(n),r=ae(n.uid).filter(({hand:s})=>s>a),o=()=>U({...q(n),order:e.order-.5,kind:"play on"});return{text:`This game was finished after hand ${a}, but this phone has scores for hand ${e.hand}.`,answers:[ve("Play on and keep the scores",o),Ae("Discard the scores",r)]}}function Ir({commands:e,heading:n}){let a=ce.question,r=a&&Jn(a.command,a.failure),o=e.map(({id:d})=>ce.failures.get(d)).find(d=>d?.kind==="later")?.reason,s=e.map(d=>_(Q(d),d.game)).find(d=>d?.parked.length),i=St(),l=s?`Hand ${s.sheet.hand} is not complete. The hands after it follow as soon as it is.`:"They are sent as soon as the server answers.",p=d=>()=>{d(),me(),ce.send()};return t("details",{open:!!(r||o||i||s&&!E.offline),children:[t("summary",{children:t("span",{role:"status",children:n})}),t("div",{class:"more",children:[t("p",{role:"status",children:[r?.text??(o||l),i&&" This browser’s storage is full or blocked. Keep this page open until they are saved."]}),t("div",{class:"answers",children:[r?.link&&t("a",{class:"button",href:r.link,children:"Open the game"}),r?.answers.map(([d,h])=>t("button",{type:"button",class:"button",onClick:p(h),children:d},d)),t("button",{type:"button",class:"button",onClick:Dr,children:"Save as a file"})]}),t("ul",{tabIndex:0,children:e.map(d=>t("li",{children:le(d)}))}),!i&&t(Br,{})]})]})}function Br(){let[e,n]=V(!1);fe(()=>{navigator.storage?.persist?.().then(n)},[]);let a=navigator.userAgent,r=/iPhone|iPad|Version\/.*Safari/.test(a)&&!/Android/.test(a),o=/Version\/.*Safari\/[\d.]+$/.test(a)&&!/[a-z]iOS/.test(a)?"Safari":"this browser",s=matchMedia("(display-mode: standalone)").matches?"Only this home-screen app has them, not the browser.":r?`Only ${o} has them: a home-screen app does not share its storage, and ${o} clears it after seven days without a visit.`:e?"Only this browser has them, until you clear its data.":"Only this browser has them, and it may clear them if the phone runs short of space.";return t("p",{class:"soft",children:[E.offline&&!navigator.serviceWorker&&"Keep this page open to go on: it cannot be opened again until the server is back. ",s," A saved file can be imported later, and nothing is doubled."]})}function Dr(){$e(new File([JSON.stringify(Yn())],"kings-waiting-games.json",{type:"application/json"}))}export{Ar as Adjusting,Or as Arithmetic,$a as Counter,Ba as Ending,qa as Menu,yr as NewGame,Ua as OwnSeat,vr as OwnerNotices,kr as Play,Qa as PlayerCard,rr as Race,dr as ScoreSheet,Ha as SharePicture,Fa as Summary,_a as TieBreak,Ir as Waiting};
