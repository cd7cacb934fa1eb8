import{$ as w,Aa as Nt,Ba as Rt,C as F,Ca as U,D as ee,Da as Gt,E as ft,Ea as me,F as ie,Fa as zt,G as D,Ga as ke,H as K,I as gt,Ia as q,J as bt,Ja as Q,K as yt,Ka as j,L as A,M as W,Ma as V,N as xt,Na as Et,O as wt,Oa as C,P as vt,Q as _e,R as kt,Ra as ue,S as St,Sa as It,T as $t,Ta as E,U as jt,Ua as _,V as xe,Va as ze,W as k,X as Ct,Xa as te,Y as Pt,Ya as Bt,_a as Ht,aa as le,ab as Ft,b as T,bb as Dt,ca as Tt,d as G,db as Y,e as lt,ea as de,f as $,fa as S,g as M,ga as we,h as J,ha as t,i as oe,k as dt,l as pt,m as Te,ma as Mt,n as ct,na as At,o as Z,p as z,pa as _t,q as re,qa as ve,r as Me,ra as pe,s as mt,sa as Oe,t as ut,ta as Le,u as v,v as ht,va as ce,w as Ge,wa as Ot,x as Ae,y as se,za as Lt}from"./app-chunk.js";var Kt=`/* Bonuses and penalties: the pad's step for one, its arithmetic, and their marks on the sheet. */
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
`;var Wt=`/* A finished game: the podium, tonight's tally and the summary. */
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
`;var Ut=`/* Finish now and Pause in the game menu, and the question about a tie-break. */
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
`;var qt=`/* One player's card in a game. */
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
`;var Qt=`/* The race chart. Labels hang outside the plot, in its margins. */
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
`;var Vt=`/* The score sheet. The script splits one that is too wide, so no column is ever cut off. */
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
`;var Yt=`/* Lists of games, built on page.css's menu. */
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
`;var Xt=`/* A group's page. */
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
`;var Jt=`/* New game: the players, their seats and the rules. */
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
`;var Zt=`/* The guide’s choice of rules. */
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
`;var en=`/* Tapping cards, for the counter and the meld checker. Nothing above the keys changes height, so they stay put. */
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
`;var tn=`/* Choosing a game: a chip for each preset and saved set, and a line about the chosen one. */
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
`;var nn=`/* The night's standings (templates/tables/_night_standings.html), sized by their font. */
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
`;var ra=[Vt,Wt,Ut,Kt,Qt,qt,Xt,Jt,tn,Yt,nn,en,Zt];if(document.getElementById("table-app")){let{nonce:e}=document.querySelector("style")??{};document.head.append(Object.assign(document.createElement("style"),{nonce:e,textContent:ra.join("")}))}var Ee=["A","2","3","4","5","6","7","8","9","10","J","Q","K"],fe="joker",Se=["one","two","three","four","five","six","seven","eight","nine","ten"],an=new Map(Object.entries({A:"ace",J:"jack",Q:"queen",K:"king",joker:fe})),Ie=new Map(Object.entries({C:"clubs",D:"diamonds",H:"hearts",S:"spades","*":"stars"})),sa=new Map(Object.entries({"♣":"C","♦":"D","♥":"H","♠":"S","★":"*"}));function Be(e){let n=Se.indexOf(e);return n>0?Ee[n]:[...an].find(([,a])=>a===e)?.[0]}function he(e){return["jk","*","★"].includes(e)?fe:Ee.find(n=>n.toLowerCase()===e)??Be(e)}function on(e){return e==="sixes"?"6":e==="jks"?fe:/['’]s$/.test(e)?He(`${e.slice(0,-2)}s`):e.endsWith("s")&&e!=="sixs"?Be(e.slice(0,-1)):void 0}function He(e){return Ee.find(n=>`${n.toLowerCase()}s`===e)}function rn(e){return Se.findIndex((n,a)=>e===n||e===String(a+1))+1}function sn(e){let n=e.toLowerCase(),a=he(n);if(a)return{rank:a,suit:""};if(on(n))throw new SyntaxError(`Say how many ${n}, as in “2 ${n}”.`);let[o,r]=[he(n.slice(0,-1)),n.slice(-1)],s=[...Ie.keys()].find(i=>i.toLowerCase()===r)??sa.get(r);if(o&&s&&o!==fe)return{rank:o,suit:s};throw new SyntaxError(`“${[...e].slice(0,20).join("")}” is not a card.`)}function ln(e){let n=[[]];for(let a of e.replace(/\ufe0f/g," ").match(/[,+]|[^\s,+]+/g)??[])[",","+","and"].includes(a.toLowerCase())?n.push([]):n[n.length-1].push(a);return n}function Ne(e,n){return n?Array(e).fill({rank:n,suit:""}):[]}function ia(e,n){let a=on(n)||Se.includes(e)&&He(n);return Ne(rn(e),a||e==="one"&&he(n))}function Fe(e){let n=[];try{for(let a of ln(e))for(;a.length;){let[o="",r="",s=""]=a.slice(0,3).map(d=>d.toLowerCase()),[i,l]=[ia(o,r),he(o)],p=[...Ie].find(([,d])=>d===s)?.[0];i.length?(n.push(...i),a.splice(0,2)):r==="of"&&p&&l&&l!==fe?(n.push({rank:l,suit:p}),a.splice(0,3)):n.push(sn(a.shift()??""))}}catch(a){if(a instanceof SyntaxError)return{cards:[],error:a.message};throw a}return{cards:n,error:""}}function la(e,n){if(e==="a")return Ne(1,Be(n));let a=he(e)?rn(e):0;return Se.includes(e)?Ne(a,!Se.includes(n)&&he(n)):Ne(a,He(n))}function dn(e){let n=ln(e).flatMap(a=>a.slice(1).map((o,r)=>[a[r],o]));for(let[a,o]of n){let r=$e(la(a.toLowerCase(),o.toLowerCase()));if(!r||a==="A"&&o===fe)continue;let[s,i]=[a,o].map(sn).map(({rank:l,suit:p})=>l+(p&&"♠"));return`“${a} ${o}” was read as two cards, ${s} and ${i}. If you meant “${r}”, type that. If not, put a comma between them.`}return""}function $e(e){return e.map(({rank:n,suit:a})=>n+a).join(" ")}function De({rank:e,suit:n}){return(an.get(e)??e)+(n&&` of ${Ie.get(n)}`)}function pn(e,n,a){if(n==="clear")return"";let{cards:o,error:r}=Fe(e);if(n==="add")return`${r?e.trim():$e(o)} ${a}`.trim();if(r)return e.trim().split(/\s+/).slice(0,-1).join(" ");let s=a==="last"?o.length-1:Number(a);return $e(o.filter((i,l)=>l!==s))}var cn=400,[N,Ke]=[new URLSearchParams,""];function ge(e,n={}){let a=Object.entries({...Object.fromEntries(N),...n}).filter(([,o])=>o);return`${e}?${new URLSearchParams(a)}`.replace(/\?$/,"")}function We(e){for(let[n,a]of Object.entries(e))N.set(n,a);Le(ge(location.pathname)),Ke=location.href,Tt()}function da(){Ke!==location.href&&([N,Ke]=[new URLSearchParams(location.search),location.href]);let e=w.projection?.sheet,n=e?[]:w.group?.rules??w.presets??[],a=u=>n.find(b=>b.name===u),o=e?.rules??a(N.get("rules"))??a(w.group?.usual)??n[0],r=e?.hand??1,s=o.hands.findIndex((u,b)=>String(b+1)===N.get("hand"))+1,i=s||r,l=u=>`“${N.get(u)?.slice(0,20)}”`,p=[!e&&N.get("rules")&&!a(N.get("rules"))&&`No rules are called ${l("rules")}, so these are the usual ones.`,N.get("hand")&&!s&&`These rules have no hand ${l("hand")}, so this is hand ${i}.`],d=e?.playing(i).length??o.most_players,m={title:"Count a hand",small:!0,children:t(T,{children:[p.map(u=>u&&t("p",{class:"notice warning",children:u})),t(pa,{rules:o,hand:i,opening:r,decks:o.decks[d]}),e?t("a",{class:"button",href:ge(S("rules/meld/")),children:"Is this a legal meld?"}):t(ma,{rules:o,choices:n})]})};if(e)return t(Y,{...m,subtitle:`This game: ${o.title}`});let c=w.key?{href:v(w.key),label:"Back to Play"}:{href:"/",label:"Home"};return t(ue,{...m,subtitle:`Rules: ${o.title}`,back:c,tabs:t(ua,{})})}function pa({rules:e,hand:n,opening:a,decks:o}){let{wild:r,dealt:s,values:i}=e.hands[n-1],l=N.get("cards")??"",{cards:p,error:d}=Fe(l),h=$e(p).length>cn&&`That is too many cards: there is room for ${cn} characters.`,m=d||h||p.map(({rank:g,suit:y})=>e.lacks[g]??e.lacks[y]).find(Boolean),c=m?[]:p.map(({rank:g})=>g),u=c.map(g=>i[e.cards.findIndex(y=>y.rank===g)]),b=g=>o*(e.cards.find(y=>y.rank===g)?.copies??0),O=c.some(g=>c.filter(y=>y===g).length>b(g)),L=(g,y)=>()=>We({cards:pn(l,g,y)}),X=g=>g===r||g==="joker",H=ke(null);return t("form",{class:"picker counter",onSubmit:g=>{g.preventDefault(),m||H.current?.scrollIntoView({block:"nearest"})},children:[t("div",{class:"which-hand",children:[t("select",{"aria-label":"Hand",value:n===a?"":n,onChange:({currentTarget:g})=>We({hand:g.value}),children:e.hands.map((g,y)=>t("option",{value:y+1===a?"":y+1,children:`Hand ${y+1}: ${e.cards.find(f=>f.rank===g.wild)?.plural} wild`}))}),t("button",{type:"button",class:"button",onClick:L("clear",""),children:"Clear"})]}),t("fieldset",{class:"tray felt","aria-label":"Your cards","data-empty":"Tap the cards that you are left with. Tap one here to take it back.",ref:g=>g?.scrollTo(0,g.scrollHeight),children:p.map((g,y)=>t("button",{type:"button","aria-label":`Take back ${De(g)}`,onClick:L("remove",String(y)),children:t(Q,{...g,wild:X(g.rank)})}))}),t("p",{class:"sum",role:"status",ref:H,children:[t("span",{"data-terms":!0,children:m?"Not counted: see below.":u.length>1&&`${u.join(" + ")} =`})," ",t("strong",{"data-total":!0,children:m?"?":wt(u)})," ",t("span",{class:"unseen",children:"points"})]}),t("div",{class:"keys",children:[e.cards.map(({rank:g},y)=>t("button",{type:"button",class:"key",name:"add",value:g,onClick:L("add",g),children:[t(Q,{rank:g,wild:X(g),spoken:De({rank:g,suit:""})}),t("small",{children:i[y]})," ",t("span",{class:"unseen",children:"points"})]})),t("button",{type:"button",class:"key take-back","aria-label":"Take back the last card",onClick:L("remove","last"),children:t(V,{name:"delete"})})]}),t("div",{"aria-live":"polite",children:[c.length>s&&t("p",{class:"notice warning",children:["Count again: nobody holds more than ",s," cards between turns."]}),O&&t("p",{class:"notice warning",children:["Look again: there are only ",b("K")," of each rank",b("joker")>0&&` and ${b("joker")} jokers`," in play."]})]}),t(ca,{text:l,error:m||"",sample:b("joker")?"Q 7 joker":"Q 7 A"})]})}function ca({text:e,error:n,sample:a}){let o=!n&&dn(e);return t("div",{class:"field",children:[t("label",{for:"cards",children:"Or type the cards"}),t("div",{class:"row",children:[t("input",{class:"grow",id:"cards",value:e,onInput:({currentTarget:r})=>We({cards:r.value}),placeholder:a,autocomplete:"off",autocapitalize:"characters",spellcheck:!1,"aria-describedby":"how-to-type","aria-invalid":!!n}),t("button",{type:"submit",class:"button",children:"Count"})]}),t("div",{id:"how-to-type",children:[t("p",{class:"invalid","aria-live":"polite",children:n}),t("div",{"aria-live":"polite",children:o&&t("p",{class:"notice warning",children:o})}),t("p",{class:"hint",children:["Write cards like this: ",a,"."]})]})]})}function ma({rules:e,choices:n}){let a=!w.key&&N.get("decks")==="2",o=(r,s,i,l)=>t("li",{children:t("a",{class:"button",href:ge(location.pathname,{rules:s,decks:i}),"aria-current":l||void 0,children:r})});return t("details",{class:"panel other-rules",children:[t("summary",{children:"Play by other rules"}),t("ul",{class:"row",children:[n.filter(({name:r,unnamed:s})=>!s||r===e.name).map(({name:r})=>o(r,r,"",r===e.name&&!a)),!w.key&&(a||Math.max(...e.decks)===1)&&o(`${e.name}, two decks`,e.name,"2",a)]})]})}function ua(){let e=`${w.key?v(w.key):"/"}rules/`;return t("nav",{class:"tabs","aria-label":"Guide",children:[t(E,{name:"Rules",icon:"rules",href:ge(e),"data-kept":e}),t(E,{name:"Counter",icon:"counter",href:ge(`${e}counter/`),current:!0,"data-replace":!0}),t(E,{name:"Melds",icon:"meld",href:ge(`${e}meld/`)})]})}var ha=30,fa=5;function Ue(e,{ranked:n,leaders:a}){let[o,r]=n,s=e.seat(o.number),i=e.hands.slice(0,e.last),l=e.seats.filter(b=>i.every(O=>Z(b,O))),p=(b,O)=>e.total(s,O)-Math.min(...b.map(L=>e.total(L,O))),d=l.includes(s)?Math.max(...i.map(b=>p(l,b))):0,h=b=>Z(s,b)&&p(e.playing(b),b)<=0,m=Math.max(0,...i.filter(b=>!h(b)))+1,c=r.total-o.total,{name:u}=o;return e.tieWinner?`${u} finished level on ${o.total}, and won the tie-break`:a.length>1?`Dead level on ${o.total} after the last hand`:d>=ha?`${u} came from ${d} behind to win by ${c}`:c<=fa?`A close one: ${u} beat ${r.name} by just ${c}`:m===1?`${u} was never behind, and won by ${c}`:m===e.last?`${u} took the lead on the last hand, to win by ${c}`:`${u} led from hand ${m} on, and won by ${c}`}function mn({sheet:e}){let{game:n,played:a}=e,o=s=>{we(K(s)),ce(S())};if(e.finished)return n.finished_early&&t("li",{children:t("button",{type:"button",onClick:()=>o({...D(n),kind:"play on"}),children:t("span",{children:["Resume game ",t("small",{children:["It was finished after hand ",a]})]})})});let r=e.hasScores(e.hand)||St(e).length>0;return t("li",{class:"finishing",children:[t("b",{children:"Finish or pause"}),t("small",{children:[a?`Finishing names a winner after hand ${a}.`:"You can finish once a hand has been scored."," ",a>0&&r&&`Hand ${e.hand} is not complete, so it will not count.`," ",!n.stopped&&"A paused game can be resumed at any time."]}),t("div",{class:"row",children:[t("button",{type:"button",class:"button",disabled:!a,onClick:()=>o({...D(n),kind:"finish",after:a}),children:"Finish now"}),t("button",{type:"button",class:"button",onClick:()=>o({...D(n),kind:"stop",stopped:!n.stopped}),children:n.stopped?"Resume game":"Pause"})]})]})}function ga({sheet:e}){return!e.editable||!e.tied.length||e.tieWinner?null:t("section",{class:"notice tie-break","aria-label":"Tie-break",children:[t("p",{children:[t("b",{children:"Tie-break?"})," Tap whoever wins it."]}),t("div",{class:"row",children:e.tied.map(n=>t("button",{type:"button",class:"button","aria-label":`${n.name} won the tie-break`,onClick:()=>qe(e,n),children:[t(C,{of:n}),n.label]}))})]})}function qe(e,n){pe();let[a,o]=[n,e.tieWinner].map(s=>s?.number??null),r=e.tied.map(({number:s})=>s);we(K({...D(e.game),kind:"tie break",winner:a,name:n?.name??"",tied:r,shown:o})),de(),scrollTo(0,0),document.getElementById("headline")?.focus({preventScroll:!0})}var[ne,I,un]=[1080,1010,84],[B,hn]=["system-ui, -apple-system, Roboto, sans-serif","Georgia, 'Times New Roman', serif"],[ba,ya,Qe,xa,fn,gn]=["#14432e","#0b2c1d","#faf6ec","#f5cf63","#1c211e","#c5dccf"],wa=[290,215,165],va=[["*",90,400,2.2,.2],["D",330,385,1.5,.4],["H",215,470,1.3,-.3],["*",760,380,1.7,-.3],["S",990,430,1.9,.35],["C",860,490,1.3,-.4]];async function bn(e,n,a){let o=ka(e,n,a).toDataURL("image/png").split(",")[1],r=Uint8Array.from(atob(o),i=>i.charCodeAt(0)),s=new File([r],`kings-${e.game.day}.png`,{type:"image/png"});if(!navigator.canShare?.({files:[s]}))return ve(s);await navigator.share({files:[s]}).catch(i=>i.name==="AbortError"||ve(s))}function ka({game:e,last:n,hands:a},{ranked:o},[r,s]){let i=o.filter(m=>m.place).slice(0,3),l=o.slice(i.length),p=document.createElement("canvas");Object.assign(p,{width:ne,height:I+24+un*l.length+116});let d=p.getContext("2d");d.textBaseline="middle",Sa(d,p.height),R(d,[e.title,e.date,n<a.length&&`${n} of ${a.length} hands`].filter(Boolean).join(" · "),ne/2,78,`500 34px ${B}`,gn,960),R(d,r,ne/2,180,`700 108px ${hn}`,xa,980),R(d,s,ne/2,282,`500 40px ${B}`,"#fff",980);let h=i.length>2?[540,225,855]:[700,380];return i.forEach((m,c)=>{$a(d,m,h[c])}),l.forEach((m,c)=>{let u=I+24+un*(c+.5);R(d,xn(m),200,u,`600 36px ${B}`,gn,100),yn(d,m,300,u,31),R(d,m.name,355,u,`600 40px ${B}`,"#fff",400,"left"),R(d,String(m.total),910,u,`700 44px ${B}`,"#fff",140,"right")}),Ye(d,"#emblem-K",452,p.height-62,1.4),R(d,"Kings",490,p.height-60,`700 50px ${hn}`,Qe,300,"left"),p}function Sa(e,n){let[a,o,r]=[ne/2,560,Math.PI/24];e.fillStyle=ba,e.fillRect(0,0,ne,n);let s=e.createRadialGradient(a,o,0,a,o,680);s.addColorStop(0,"#e5b43855"),s.addColorStop(.4,"#21634599"),s.addColorStop(1,"#21634500"),e.fillStyle=s;for(let i=0;i<2*Math.PI-r;i+=2*r)Ve(e,a,o,700,i,r);for(let[i,l,p,d,h]of va)Ye(e,`[id="suit-${i}"]`,l,p,d,h);e.fillStyle=ya,e.fillRect(0,I,ne,n)}function $a(e,n,a){let o=n.place===1,r=I-wa[(n.place??3)-1],[s,i,l]=[a-152,a+152,o?100:72],p=e.createLinearGradient(0,r,0,I);p.addColorStop(0,o?"#f7d670":"#fffdf6"),p.addColorStop(1,o?"#dca72a":"#e6dcc2"),e.fillStyle=p,e.beginPath(),e.moveTo(s,I),e.arcTo(s,r,a,r,32),e.arcTo(i,r,i,I,32),e.lineTo(i,I),e.fill();let d=(r+I)/2;R(e,xn(n),a,d-(o?62:42),`700 36px ${B}`,fn,280),R(e,String(n.total),a,d+26,`800 ${o?124:80}px ${B}`,fn,280),R(e,n.name.length>16?n.label:n.name,a,r-38,`700 44px ${B}`,"#fff",300),yn(e,n,a,r-82-l,l),o&&Ye(e,"#emblem-K",a,r-82-2*l-26,3.2)}function yn(e,n,a,o,r){let s=getComputedStyle(Mt(`#row-${n.number} .player-chip`)).getPropertyValue("--chip"),i=(l,p)=>{e.fillStyle=p,Ve(e,a,o,l*r,0,2*Math.PI)};i(1.04,Qe),i(1,s),e.fillStyle=Qe;for(let l=0;l<8;l++)Ve(e,a,o,.94*r,l*Math.PI/4-.14,.28);i(.8,s),i(.72,"#fff8"),i(.69,s),R(e,n.mark,a,o+r*.04,`700 ${Math.round(r*.8)}px ${B}`,"#fff",r*1.2)}function Ve(e,n,a,o,r,s){e.beginPath(),e.moveTo(n,a),e.arc(n,a,o,r,r+s),e.fill()}function Ye(e,n,a,o,r,s=0){e.save(),e.translate(a,o),e.rotate(s),e.scale(r,r),Object.assign(e,{fillStyle:"#e5b438",strokeStyle:"#e5b438",lineWidth:4.4,lineCap:"round"});for(let i of At(`path${n}, ${n} path`)){let l=new Path2D(i.getAttribute("d")?.replace(/h0/g,"h.01"));i.matches(".beads")?e.stroke(l):e.fill(l)}e.restore()}function xn(e){return e.place?oe(e.place):e.last_hand?"Left":""}function R(e,n,a,o,r,s,i,l="center"){Object.assign(e,{font:r,fillStyle:s,textAlign:l});let p=Math.min(1,i/e.measureText(n).width);e.font=r.replace(/\d+(?=px)/,d=>String(Math.floor(Number(d)*p))),e.fillText(n,a,o)}var wn=({leaders:e})=>`${$(e)} ${M(e.length,"wins","share the win")}`,vn=({game:e})=>e.day<pt(new Date);function ja({sheet:e,board:n}){let{game:a}=e,o=[a.title,vn(e)&&a.date].filter(Boolean).join(" · ")||(e.last<n.hands?`${e.last} of ${n.hands} hands`:J(n.hands,"hand"));return t("section",{id:"hero",class:"hero felt ending","aria-labelledby":"headline",children:t("div",{children:[t(Dt,{}),t("div",{id:"now","aria-live":"polite","aria-atomic":"true",children:[t("h2",{id:"headline",tabIndex:-1,children:wn(n)})," ",t("p",{class:"progress",children:[t("span",{children:[t("b",{children:"Game over"})," ·"]})," ",o]})]}),t("p",{id:"story",children:Ue(e,n)}),e.editable&&w.screen==="scores"&&t(Ht,{sheet:e}),t("ol",{id:"standings",class:"podium","aria-label":"Standings",children:n.ranked.map((r,s)=>t(Ca,{row:r,onStep:!!r.place&&s<3}))})]})})}function Ca({row:e,onStep:n}){let a=n&&e.label!==e.name;return t("li",{id:`row-${e.number}`,class:n?`step place-${e.place}`:"rest",children:[t(C,{of:e,crowned:e.place===1}),t("b",{class:"name","aria-hidden":a||void 0,children:a?e.label:e.name}),a&&t("span",{class:"unseen",children:e.name})," ",t("span",{class:"result",children:[t("small",{class:"rank",children:e.place?oe(e.place):e.last_hand&&"Left"})," ",t("b",{class:"total",children:e.total})]})]})}function Pa({sheet:e,board:n}){return t("button",{type:"button",class:"button",id:"share-picture",onClick:()=>bn(e,n,[wn(n),Ue(e,n)]),children:[t(V,{name:"share"}),"Share picture"]})}function Ta({sheet:e,board:n}){let{game:a}=e,o=({number:r})=>e.hands.slice(0,e.last).flatMap(s=>a.scores[`${s}:${r}`]?.[0]??[]);return t("section",{class:"summary","aria-label":"Summary",children:[e.last<n.hands&&t("p",{class:"hint",children:a.finished_early?`This game was finished after hand ${e.last}. It counts as a win, but not for averages or records.`:`This game ended after hand ${e.last}, because a total reached ${e.rules.ends_at}.`}),t(Ma,{sheet:e}),!F(a.uid).length&&a.records.map(r=>t("p",{class:"notice warning",children:r})),t("table",{children:[t("thead",{children:t("tr",{children:[t("th",{scope:"col",children:"Player"}),t("th",{scope:"col",children:"Hands won"}),t("th",{scope:"col",children:"Worst hand"})]})}),t("tbody",{children:n.ranked.map(r=>t("tr",{children:[t("th",{scope:"row",children:r.name}),t("td",{children:o(r).filter(s=>!s).length}),t("td",{children:Math.max(0,...o(r))||"–"})]}))})]}),t("div",{class:"links",children:[e.editable&&e.tieWinner&&t("button",{type:"button",class:"button quiet",onClick:()=>qe(e),children:"Share the win instead"}),a.scorer&&a.in_round&&!w.next&&t("button",{type:"button",class:"button quiet",onClick:()=>Ft(e),children:"Rematch"}),t("a",{class:"button quiet",href:S("files/"),children:"Send it as text or a spreadsheet"})]})]})}function Ma({sheet:e}){let n=Aa(e),a=o=>n.flat().filter(r=>r===o).length;return n.length>1&&t("section",{class:"tonight","aria-labelledby":"tonight",children:[t("h3",{id:"tonight",children:[vn(e)?"That day":"Tonight"," ",t("small",{children:"games won"})]}),t("ul",{children:[...e.seats].sort((o,r)=>a(r.name)-a(o.name)).map(o=>t("li",{children:[t(C,{of:o}),t("span",{class:"unseen",children:o.name})," ",t("b",{children:a(o.name)})]}))})]})}function Aa({game:{key:e,day:n,uid:a,id:o,tonight:r}}){let s=new Map(r.map(l=>[l.uid,l.winners])),i=o?[]:se(e).filter(l=>l.day===n);for(let l of i.reverse().flatMap(p=>p.tonight))s.set(l.uid,l.winners);for(let l of new Set([a,...i.map(p=>p.uid),...ie()])){let p=A(e,l)?.sheet;p?.finished&&!p.game.deleted&&!p.game.left_out&&p.game.day===n?s.set(l,q(p).leaders):s.delete(l)}return[...s.values()]}function _a({sheet:e}){let{game:n}=e;return t(Y,{title:n.title||"This game",subtitle:`${n.date} · ${n.rules.title}`,children:[t("a",{class:"button big primary",href:S("share/"),children:[t(V,{name:"share"}),"Share"]}),n.left_out&&t("p",{class:"notice warning",children:"This game is left out of the statistics."}),n.closed&&t("p",{class:"hint",children:"This game has closed, so only the group’s owner can change it."}),n.note&&t("p",{class:"panel note",children:n.note}),t("ul",{class:"menu",children:[e.editable?t(T,{children:[t(_,{href:S("people/"),name:"Players",about:"Who deals, joins or leaves; which is you"}),t(_,{href:S("house-rules/"),name:"Rules",about:e.hasScores(1)?"Card values, scoring, more hands or fewer":"Another game, or house rules"}),t(_,{href:S("details/"),name:"Details",about:"Title, note, date and the log of changes"})]}):t(_,{href:S("log/"),name:"Log of changes"}),e.editable&&t(mn,{sheet:e}),t(_,{href:S("files/"),name:"Export",about:"Print, a spreadsheet, or text for a chat"})]})]})}function Oa({sheet:e}){let n=Pt(e),a=r=>{Ct(e.game,r),ce(S(),!0)};me(()=>{let r=e.seat(Number(new URLSearchParams(location.search).get("seat")));r&&a(r)},[]);let o=(r,s)=>t("button",{type:"button",class:j("button big",s===n&&"primary"),"aria-pressed":s===n,onClick:()=>a(s),children:r});return t(Y,{title:"Which seat is yours?",children:[t("p",{children:"Choose your name to enter only your own score. The hand is complete when the last player has entered theirs."}),t("div",{class:"stack",children:[e.seats.map(r=>r.last_hand===null&&o(`I am ${r.name}`,r)),o("I keep score for everyone")]})]})}function kn(e,n){let{hand:a}=e;if(!e.running||a<e.hands.length||e.hasScores(a)||n.last_hand!==null)return"";let o=e.playing(a).filter(u=>u!==n),r=xt(e,a),[s,i]=[e.multiplier(a),e.rules.going_out??0],l=o.map(u=>({name:u.label,level:(e.total(n)-e.total(u))/s+i})).sort((u,b)=>b.level-u.level),[{name:p,level:d}]=l;if(d>r)return`${p} is too far ahead to catch`;if(d===r)return`Go out and catch ${p} with ${r} to share the win`;let h=l.filter(u=>u.level>=(e.rules.last_turn?i:1)),m=h.map(u=>`${u.name} with ${Math.max(1,Math.floor(u.level)+1)} or more`);if(h.length)return`Go out and catch ${$(m)}`;let c=Math.ceil(2*i-d)-1;return c>=r?"Too far ahead to be caught":c>0?`Go out, or be left with ${c} or less, to be sure of the win`:"Go out to win"}function La({sheet:e}){let n=e.seat(Number(ut(location.pathname).rest.split("/")[1])),a=q(e),o=a.rows.find(({number:s})=>s===n?.number);if(!n||!o)return t(Y,{title:"Player",children:t(It,{text:"That player is no longer in this game."})});let r=kn(e,n);return t(Y,{title:n.name,subtitle:e.finished?"Game over":`Hand ${a.hand} of ${a.hands}`,children:[t("section",{class:"panel player-card",children:[t(C,{of:n,crowned:o.place===1}),t("p",{children:[o.place&&t("b",{children:oe(o.place)})," ",Na(a,o)]}),t("b",{class:"total",children:o.total})]}),r&&t("section",{class:"felt needed",children:[t("h2",{children:"To win"}),t("p",{children:r})]}),e.running&&e.rules.ends_at&&!o.last_hand&&o.total<e.rules.ends_at&&t("p",{class:"hint",children:`The game ends when a total reaches ${e.rules.ends_at}. ${n.name} is ${e.rules.ends_at-o.total} short of that.`}),e.game.scorer&&t(Ra,{sheet:e,seat:n},n.number)]})}function Na({ranked:e,leaders:n,finished:a,tie_broken:o},r){return r.last_hand?`Their last hand is hand ${r.last_hand}`:r.place?o&&!r.gap?r.place===1?"Won the tie-break":"Lost the tie-break":r.gap?`${r.gap} behind ${$(n)}`:n.length>1?`Level with ${$(n.filter(s=>s!==r.name))}`:`${e[1].gap} ahead of ${e[1].name}`:a?"The game ended before their first hand":"No hand has been scored yet"}function Ra({sheet:e,seat:n}){let[a,o]=U(n.player?void 0:{}),r=`${v(w.key)}players/${n.player}/`;return me(()=>{n.player&&lt(`${r}rivals/`).then(({status:s,data:i})=>o(s===200?i:null))},[n.player,G.offline]),a===void 0?null:a?t("section",{class:"stack against",children:[t("h2",{children:"Against the others here"}),t("div",{class:"panel",children:t("table",{class:"night",children:[t("thead",{children:t("tr",{children:["Finished games","Ahead","Level","Behind"].map(s=>t("th",{scope:"col",children:s}))})}),t("tbody",{children:e.seats.filter(s=>s!==n).map(s=>t("tr",{children:[t("th",{scope:"row",children:t("span",{children:[t(C,{of:s}),t("bdi",{children:s.label})]})}),(a[s.player??0]??[0,0,0]).map(i=>t("td",{children:i}))]}))})]})})]}):t("p",{class:"hint",children:"Their record against the others needs the server."})}var Ga=13,Sn=10,$n=5.4,za=10,Ea=3;function jn(e){let{played:n}=e,a=e.seats.map(c=>({seat:c,gaps:Ia(e,c)})).filter(({gaps:c})=>c.length);if(!a.length)return null;let o=Ba(Math.max(za,...a.flatMap(({gaps:c})=>c.map(([,u])=>u)))),r=c=>Xe(c/n),s=c=>Xe(c/o[o.length-1]),i=a.length<5&&new Set(a.map(({seat:c})=>c.colour)).size===a.length,l=a.map(({seat:c,gaps:u},b)=>{let[O,L]=u[u.length-1],X=u.map(y=>[r(y[0]),s(y[1])]),H=u.filter((y,f)=>f&&!y[1]).length,ae=!e.contenders.includes(c)&&(e.finished||(c.last_hand??0)<=n),g={start:X[0],end:[r(O),s(L)]};return{seat:c,gaps:u,gap:L,led:H,ended:ae,dash:i?0:b%8,...g,path:X.join(" "),...Ha(c),label_y:0,faint:!1}}).sort((c,u)=>Number(c.ended)-Number(u.ended)||c.gap-u.gap),p=l.filter(c=>!c.ended),d=p.map(c=>c.end[1]);Fa(d,Ga).forEach((c,u)=>{Object.assign(p[u],{label_y:c,faint:p.length>5&&u>2})});let h=p.filter(c=>!c.gap),m=n>3?[Math.round(n/2)]:[];return{played:n,lines:[...l].reverse(),leaders:h.map(c=>c.seat.name),chasers:p.filter(c=>c.gap),have_led:l.filter(c=>c.led).sort((c,u)=>u.led-c.led),shaded:h.length===1,levels:o.map(c=>({at:s(c),text:c>=1e3?`${c/1e3}k`:c})),hands:[0,...m,n].map(c=>({at:r(c),hand:c}))}}function Ia(e,n){let a=i=>n.breaks.some(l=>l.first_hand<=i&&i===Math.min(l.last_hand,e.played)),o=e.hands.slice(0,e.played).filter(i=>Z(n,i)||a(i));if(!o.length)return[];let r=(i,l)=>Math.max(0,e.total(n,i)-Math.min(...l.map(p=>e.total(p,i)))),s=i=>{let l=e.playing(i).filter(p=>i<e.played||e.finished||p.last_hand!==i);return l.length?l:e.playing(i)};return[o[0]-1,...o].map((i,l)=>[i,r(i,l?s(i):e.playing(i+1))])}function Ba(e){let a=[1,10,100,1e3,1e4,1e5].flatMap(o=>[1,2,3,4,5].map(r=>r*o)).find(o=>e/o<=Ea)??e;return Array.from({length:Math.ceil(e/a)+1},(o,r)=>r*a)}function Ha(e){let a=[e.label,e.heading].find(r=>[...r].length<=Sn)??`${[...e.label].slice(0,Sn-1).join("")}…`,o=[...a].map(r=>/[MWmw@]|[^ -\u024f’…]/u.test(r)?1.1:/[ijlI.’' ]/.test(r)?.35:r===r.toLowerCase()?.66:.8);return{name:a,squeezed_to:o.reduce((r,s)=>r+s)>$n?$n:0}}function Fa(e,n){let a=r=>{let s=n*(r.length-1),i=r.reduce((l,p)=>l+p)/r.length;return Math.max(0,Math.min(i-s/2,100-s))},o=[];for(let r of e){let s=[r];for(;o.some(i=>a(i)+n*i.length>a(s));)s=[...o.pop()??[],...s];o.push(s)}return o.flatMap(r=>r.map((s,i)=>Xe((a(r)+n*i)/100)))}function Xe(e){return Math.round(1e3*e)/10}function Da({sheet:e}){let n=jn(e);return n&&t("figure",{class:"chart race",children:[t("figcaption",{children:[t("b",{children:"The race"})," points behind the leader"]}),t("svg",{class:"plot",role:"img","aria-label":Ka(n),children:[n.levels.map(({at:a,text:o})=>t(T,{children:[t("line",{class:"level",x2:"100%",y1:`${a}%`,y2:`${a}%`}),t("text",{class:"axis",x:"-6",y:`${a}%`,dy:".35em","text-anchor":"end",children:o})]})),n.hands.map(({at:a,hand:o})=>t("text",{class:"axis",x:`${a}%`,y:"100%",dy:"1.8em","text-anchor":"middle",children:o?`Hand ${o}`:"Start"})),n.lines.map((a,o)=>t(Wa,{line:a,shaded:n.shaded&&o===n.lines.length-1}))]}),n.lines.map(a=>(a.seat.first_hand>1||a.ended)&&t(Ua,{line:a}))]})}function Ka({played:e,leaders:n,chasers:a,have_led:o}){let r=n.length?[`${$(n)} ${M(n.length,"leads","share the lead")}`]:[];return`${[`After hand ${e}`,...r,...a.map(({seat:i,gap:l})=>`${i.name} is ${l} behind`)].join(", ")}. Hands in the lead: ${o.map(({seat:i,led:l})=>`${i.name} ${l}`).join(", ")}.`}function Wa({line:e,shaded:n}){let[[a,o],[r,s]]=[e.start,e.end].map(p=>p.map(d=>`${d}%`)),i=!e.gap&&!e.ended,l=e.squeezed_to?{textLength:`${e.squeezed_to}em`,lengthAdjust:"spacingAndGlyphs"}:{};return t("g",{class:j(`seat-${e.seat.colour} dash-${e.dash}`,i?"leader":e.faint&&"faint"),children:[t("svg",{viewBox:"0 0 100 100",preserveAspectRatio:"none","aria-hidden":"true",children:[n&&t("polygon",{points:`${e.start[0]},0 ${e.path}`}),t("polyline",{class:"trail",points:e.path})]}),e.seat.first_hand>1&&t("circle",{class:"joined",cx:a,cy:o,r:"4"}),e.ended?t("svg",{x:r,y:s,"aria-hidden":"true",children:t("path",{class:"left",d:"M-4-4l8 8m0-8l-8 8"})}):t("svg",{x:"100%","aria-hidden":"true",children:[t("circle",{cy:s,r:"3"}),t("line",{class:"pointer",x2:".9em",y1:s,y2:`${e.label_y}%`}),t("text",{class:"name",x:"1.1em",y:`${e.label_y}%`,dy:".35em",...l,children:e.name})]})]})}function Ua({line:{seat:e,dash:n,ended:a}}){let o=e.first_hand>1,r=[o&&`joined at hand ${e.first_hand}`,a&&`left after hand ${e.last_hand??e.breaks[e.breaks.length-1].first_hand-1}`];return t("p",{class:`seat-${e.colour} dash-${n}`,children:[t("svg",{width:"40",height:"10","aria-hidden":"true",children:[t("path",{class:"trail",d:"M5 5h30"}),o&&t("circle",{class:"joined",cx:"5",cy:"5",r:"4"}),a&&t("path",{class:"left",d:"M31 1l8 8m0-8l-8 8"})]}),t("span",{children:`${e.name} ${r.filter(Boolean).join(" and ")}`})]})}function Je(e,n=e.seats){return e.hands.slice(0,e.last).map(a=>{let o=a<=e.hand&&e.dealer(a),r=n.map(s=>{let[i,l]=[e.counted(a,s),e.total(s,a)],p=l-e.total(s,a-1)-(i??0),{number:d,name:h}=s;return{seat:d,name:h,plays:Z(s,a),points:e.points(a,s),adjustments:e.adjustments(a,d),counted:i,total:l,dealt:o===s,caught_up:p}});return{hand:a,wild:e.rules.hands[a-1].wild,multiplier:e.multiplier(a),cells:r}})}var qa=8;function Qa({sheet:e,rows:n}){let a=location.search.includes("totals=running"),o=Math.ceil(n.length/Math.ceil(n.length/Ya(e))),r=(s,i,l)=>t("a",{class:"button",href:location.pathname+i,"data-replace":!0,"aria-current":l||void 0,children:s});return t("section",{id:"sheet",class:"sheet","aria-label":"Score sheet",children:[t("div",{class:"switch",children:[r("Per hand","",!a),r("Running totals","?totals=running",a)]}),n.map((s,i)=>i%o===0&&t(Xa,{sheet:e,columns:n.slice(i,i+o),running:a})),t(Va,{sheet:e}),t("p",{class:"legend",children:[t("i",{class:"out",children:e.rules.going_out??0})," went out ",t("i",{class:"dealt"})," dealt",e.game.scorer&&t("span",{children:e.game.closed?"This game has closed, so only the owner can correct it":"Tap a score to correct it"}),!e.finished&&t("span",{children:e.game.date})]})]})}function Va({sheet:e}){let n=Je(e).flatMap(({hand:a,cells:o})=>o.filter(r=>r.adjustments.length).map(r=>t("li",{children:["Hand ",a,", ",t("bdi",{children:r.name}),": ",z(r.adjustments)]})));return n.length>0&&t("ul",{class:"adjustment-notes","aria-label":"Bonuses and penalties",children:n})}function Ya(e){let n=Math.max(3,...e.seats.map(i=>String(e.total(i)).length)),a=_t(),o=(Math.min(innerWidth,560)-2.6*Math.min(a,22))/a,r=Math.min(Math.floor(o/Math.max(2.15,.53*n)),qa),s=e.seats.length;return r>6&&Math.floor(s/Math.ceil(s/r))>6?r:Math.max(2,Math.min(6,Math.floor(o/(.68*n+.1))))}function Xa({sheet:e,columns:n,running:a}){let o=n.flatMap(({number:s})=>e.seat(s)??[]),r=e.editable;return t("table",{class:j("grid",n.length>6&&"crowded"),children:[t("thead",{children:t("tr",{children:[t("th",{scope:"col",children:["Hand",t("br",{}),"Wild"]}),n.map(s=>t("th",{scope:"col",children:[t(C,{of:s}),t("span",{class:"heading","aria-hidden":"true",children:s.heading}),t("span",{class:"unseen",children:s.name})]}))]})}),t("tbody",{children:[o.some(s=>s.first_hand>1||e.total(s,0)!==0)&&t("tr",{class:"starts",children:[t("th",{scope:"row",children:"Start"}),n.map(({start:s,number:i,name:l})=>t("td",{children:s&&r?t("a",{href:S(`people/?open=${i}`),"aria-label":`${l} started on ${s}`,children:s}):s||""}))]}),Je(e,o).map(({hand:s,wild:i,multiplier:l,cells:p})=>t("tr",{children:[t("th",{scope:"row",children:[s," ",t("i",{children:i}),l>1&&t("b",{class:"times",children:["×",l]})]}),p.map(d=>t(Ja,{hand:s,cell:d,running:a,scorer:r}))]}))]}),t("tfoot",{children:t("tr",{children:[t("th",{scope:"row",children:"Total"}),n.map(({number:s,total:i})=>t("td",{id:`total-${s}`,children:i}))]})})]})}function Ja({hand:e,cell:n,running:a,scorer:o}){if(!n.plays)return t("td",{class:"absent",children:[n.caught_up>0?`+${n.caught_up}`:n.caught_up||"",t("span",{class:"unseen",children:" not playing"})]});let r=a?n.total:n.counted,s=z(n.adjustments),i=`${n.name}, hand ${e}: ${r}${n.points?"":", out"}${s&&`, with ${s}`}${n.dealt?", dealt":""}`,l=p=>{p.preventDefault(),Nt(e,n.seat)};return t("td",{class:j(n.points===0&&"out",n.dealt&&"dealt",s&&"adjusted"),children:n.points===null?null:o?t("a",{href:S(`plain/${e}/`),"aria-label":i,onClick:l,children:r}):r})}var Za=[1,2,3,4,5,6,7,8];function je(e,n){let a=[...n];return e.map(o=>{let r=a.find(s=>k(s.name)===k(o));return r||a.push({name:o,label:o,...eo(o,a)}),r??a[a.length-1]})}function eo(e,n){let a=p=>n.filter(d=>d.colour===p).length,o=e.split(" ").flatMap(p=>p.match(/[\p{L}\p{N}\p{So}]/gu)?.join("")??[]),r=o.map(p=>[...p.toUpperCase()][0]),s=[...o.join("")].slice(1).map(p=>[...p.toLowerCase()][0]),l=[...(o.length?["",...r.slice(1).reverse(),...s,..."23456789"]:[]).map(p=>r[0]+p),...[0,...n].map((p,d)=>`${d+1}`)];return{colour:[...Za].sort((p,d)=>a(p)-a(d))[0],mark:l.find(p=>!n.some(d=>d.mark.toLowerCase()===p.toLowerCase()))??""}}function Ze(e){let n=k(e);return n.normalize("NFKD").replace(/[^\p{L}\p{N}]/gu,"")||n}function et({key:e,roster:n}){let a=[...Cn(e),...se(e)].flatMap(s=>s.seats),o=Math.max(0,...n.map(({player:s=0})=>s)),r=a.filter(s=>(s.player??1/0)>o&&!n.some(({name:i})=>k(i)===k(s.name)));return[...n,...new Map(r.map(s=>[k(s.name),{...s,hidden:!1}])).values()]}function Cn(e){return ft().flatMap(({dealt:n})=>n.key===e?n:[])}function Pn(e){let n=new URLSearchParams(location.search),a=Cn(e.key).pop(),o=e.rules.find(({name:d})=>d===a?.rules.name)?.name,r=n.get("rules")??o??e.usual,s=et(e);if(n.has("rules"))return{players:je(n.getAll("player"),s),dealer:n.get("dealer"),rules:r,typed:n.get("name")??""};let{players:i,dealer:l}=to(e,a?.uid);return{players:i.flatMap(d=>s.find(h=>be(h,d)&&!h.hidden)??[]),dealer:l,rules:r,typed:""}}function to({key:e,night:n,running:a,recent:o},r){if(n&&!r)return{players:n.over?n.standings:[],dealer:null};let[s]=(r?[r]:[...a,...o.map(({uid:p})=>p)]).flatMap(p=>A(e,p)?.sheet??[]).sort((p,d)=>d.game.day.localeCompare(p.game.day)||(d.game.id??0)-(p.game.id??0));if(!s?.seats.length)return{players:[],dealer:null};let{players:i,dealer:l}=dt(s);return{players:i,dealer:s.finished?i[l].name:null}}function be(e,n){return e.player&&n.player?e.player===n.player:k(e.name)===k(n.name)}function Re({players:e,dealer:n,rules:a,typed:o}){let r=new URLSearchParams([...e.map(({name:s})=>["player",s]),["rules",a]]);return n!==null&&r.set("dealer",n),o&&r.set("name",o),r}function tt(e,{players:n},{limits:a}){let[o,r]=[n.find(s=>k(s.name)===k(e)),[...xe(e)].length];return o?`${o.name} is already at the table.`:n.length>=a.people?`Kings can seat ${a.people} people at once at most.`:r>a.name?`A name can have up to ${a.name} characters; this one has ${r}.`:""}var no="Splitting into tables needs the server, which can’t be reached just now. You can start each table as a game of its own.";function ao({group:e}){let[n]=U(()=>Pn(e)),[{problem:a},o]=Gt((f,x)=>({problem:x}),{problem:""}),r=ke(null),s=ke(""),i=et(e);n.players=n.players.map(f=>i.find(x=>be(x,f))??f);let l=e.rules.find(({name:f})=>f===n.rules)??e.rules[0],{players:p}=n;zt(()=>{i.length||r.current?.focus()},[]);let d=(f,x="")=>{Object.assign(n,f),r.current&&f.typed===""&&(r.current.value=""),Le(`?${Re(n)}`),o(x),x&&r.current?.scrollIntoView({block:"nearest"})},h=f=>{let x=i.filter(P=>Ze(P.name)===Ze(f));return!x.length||s.current===f||x.some(P=>be(P,{name:f}))?"":(s.current=f,`${x[0].name} is already in this group. If ${xe(f)} is someone new, press Add again.`)},m=(f,x)=>{let P=tt(f,n,e)||h(f);return P?d({},P):d({...x,players:[...n.players,...je([xe(f)],i)]}),!P},c=()=>n.players.some(({name:f})=>k(f)===k(n.typed)),u=f=>{f.preventDefault(),c()?d({typed:""},tt(n.typed,n,e)):k(n.typed)&&m(n.typed,{typed:""}),r.current?.focus()},b=()=>!k(n.typed)||c()||m(n.typed,{typed:""}),O=f=>{if(!b())return;let x=n.players.map(({name:Wn})=>Wn),P=f.problems[Math.min(x.length,f.problems.length-1)];if(P)return d({},P);let Kn=n.dealer===""?Math.floor(Math.random()*x.length):Tn(n),it=yt(e.key,e.uid,{rules:f,players:je(x,i),dealer:Kn});we(it),ce(v(e.key,it.game),!0)},L=()=>{if(!b())return;if(G.offline)return d({},no);let f=Re({...n,rules:l.name,typed:""});f.set("zone",Intl.DateTimeFormat().resolvedOptions().timeZone??""),location.assign(`${v(e.key)}tables/new/?${f}`)},X=f=>{let x=n.players.filter(P=>!be(P,f));x.length<n.players.length?d({players:x}):m(f.name)},H=p.map(({name:f})=>f).filter(f=>e.busy.includes(f)),ae=p.length>l.room,g={...l,...l.two_decks},y=ae&&p.length<=g.room;return t(ue,{title:"New game",subtitle:e.name,back:{href:v(e.key),label:"Back to Play"},children:t("div",{id:"lineup",children:[t("form",{class:"field",onSubmit:u,children:[t("label",{for:"name",children:"Player name"}),t("div",{class:"row",children:[t("input",{ref:r,class:"grow",id:"name",defaultValue:n.typed,onInput:({currentTarget:f})=>d({typed:f.value}),autocomplete:"off",autocapitalize:"words",enterkeyhint:"enter","aria-describedby":"problem"}),t("button",{type:"submit",class:"button",children:"Add"})]}),t("p",{class:"invalid",id:"problem",role:"alert",children:a})]}),t("fieldset",{class:"row",id:"chips","aria-label":"Players in this group",children:i.filter(({hidden:f})=>!f).sort((f,x)=>f.name.localeCompare(x.name)).map(f=>t("button",{type:"button",class:"button chip","aria-pressed":p.some(x=>be(x,f)),onClick:x=>Oe(x)||X(f),children:f.name},f.name))}),t(ro,{group:e,offer:l,lineup:n,change:d}),t(oo,{lineup:n,change:d}),t("div",{id:"busy",role:"status",children:H.length>0&&t("p",{class:"notice warning",children:`${$(H)} ${M(H.length,"is","are")} already in a running game.`})}),t("div",{class:"starting-bar",children:[ae&&t("div",{id:"crowded",class:"stack",children:[t("p",{class:"hint",children:y?`One deck is too few cards for ${p.length} players.`:"That is more than one table seats."}),y&&t("button",{type:"button",class:"button primary big",onClick:()=>O(g),children:"Play with two decks"}),t("button",{type:"button",class:j("button",!y&&"primary big"),onClick:L,children:"Split into tables"})]}),p.length<=e.limits.players&&!y&&t("button",{type:"button",class:j("button big",!ae&&"primary"),onClick:()=>O(l),children:"Start game"})]})]})})}function Tn({players:e,dealer:n}){return Math.max(0,e.findIndex(({name:a})=>a===n))}function oo({lineup:e,change:n}){let{players:a,dealer:o}=e;if(!a.length)return t("p",{class:"hint",children:"Add the players in the order that the deal goes round."});let r=l=>a.filter((p,d)=>d!==l),s=l=>{let p=r(l);p.splice(l?l-1:p.length,0,a[l]),n({players:p})},i=l=>{pe(),n({players:r(l)})};return t("fieldset",{children:[t("legend",{children:"Seat order and first dealer"}),t("ol",{class:"seats",id:"seats",children:a.map(({name:l},p)=>t("li",{children:[t("label",{class:"choice",children:[t("input",{type:"radio",name:"dealer",checked:o!==""&&p===Tn(e),onChange:()=>n({dealer:l})}),t("span",{children:t("span",{children:[t("b",{children:l})," ",t("small",{children:"deals first"})]})})]}),t("button",{type:"button",class:"button","aria-label":`Move ${l} up`,onClick:d=>Oe(d)||s(p),children:"↑"}),t("button",{type:"button",class:"button","aria-label":`Remove ${l}`,onClick:d=>Oe(d)||i(p),children:"×"})]},l))}),t("div",{class:"row draw",children:[t("label",{class:"choice grow",children:[t("input",{type:"radio",name:"dealer",checked:o==="",onChange:()=>n({dealer:""})}),t("span",{children:"Draw the dealer at random"})]}),t("button",{type:"button",class:"button","aria-label":"Clear the table",onClick:()=>n({players:[],dealer:null}),children:"Clear"})]})]})}function ro({group:e,offer:n,lineup:a,change:o}){let[r,s]=U(!1),[i]=U(n.name),l=n.option_of||n.name,p=e.rules.filter(({name:m,unnamed:c,option_of:u})=>!u&&(!c||m===i||m===n.name)),d=e.rules.filter(({option_of:m})=>m===l),h=(m,c,u,b=c)=>t("label",{class:"choice",children:[t("input",{type:"radio",name:m,checked:u,onChange:()=>o({rules:c})}),t("span",{children:t("bdi",{children:b})})]},c);return t("div",{class:"panel rules-row",children:[t("button",{type:"button","aria-expanded":r,onClick:()=>s(!r),children:[t("b",{children:n.name})," · ",t("u",{children:"Change"})]}),r&&t(T,{children:[t("fieldset",{class:"offers","aria-label":"Game",children:p.map(({name:m})=>h("rules",m,m===l))}),d.length>0&&t("fieldset",{class:"offers options",children:[t("legend",{children:"How to play Kings"}),h("option",l,n.name===l,"Usual"),d.map(({name:m})=>h("option",m,m===n.name))]}),t("p",{class:"hint outline","aria-live":"polite",children:[t("b",{children:[n.name,":"]})," ",n.line]}),t("a",{class:"button",href:`${v(e.key)}games/new/rules/?${Re(a)}`,children:"House rules"})]})]})}var nt="kings.asked.";function so({sheet:e}){let{owner:n,proposed:a=[],group:o,uid:r}=e.game;return n?t(T,{children:[t(at,{count:a.length}),e.finished&&t(ot,{group:o,game:r})]}):a.map(s=>t("p",{class:"notice warning",role:"status",children:["This game has closed, so the owner has been asked to accept this. ",s]}))}function at({count:e}){return e>0&&t("p",{class:"notice warning next",children:[J(e,"correction")," to a closed game ",M(e,"is","are")," waiting for you.",t("a",{class:"button",href:`${v(w.key)}changes/`,children:"Have a look"})]})}function ot({group:e,game:n}){let a=ht(nt+e)??{version:1,game:n};Ge(nt+e,a);let o=()=>{Ge(nt+e,{version:1,game:null}),de()};return a.game===n&&t("div",{class:"notice warning next",children:[t("p",{children:"Send yourself the owner’s link, in case this phone is lost."}),t("div",{class:"row",children:[t("a",{class:"button",href:`${v(w.key)}share/?for=owning`,onClick:o,children:"Get the link"}),t("button",{type:"button",class:"button quiet",onClick:o,children:"No thanks"})]})]})}function io({group:e}){let{key:n,night:a}=e,o=v(n),r=F().flatMap(m=>W(m)===n?m.game:[]),s=[...new Set([...r.reverse(),...e.running])].flatMap(m=>A(n,m)?.sheet??[]).filter(({game:m})=>!m.deleted).sort((m,c)=>Number(c.running)-Number(m.running)),i=e.recent.filter(({uid:m})=>!s.some(({game:c})=>c.uid===m)),l=!s.length&&!i.length,[p,d]=[e.role==="owner",i.find(({winners:m})=>m.length)],h=t("nav",{class:"tabs","aria-label":"Group",children:[t(E,{name:"Play",icon:"home",href:o,current:!0,"data-replace":!0}),t(E,{name:"History",icon:"history",href:`${o}history/`}),t(E,{name:"Stats",icon:"stats",href:`${o}leaderboard/`}),t(E,{name:"Group",icon:"group",href:`${o}more/`})]});return t(ue,{title:e.name,subtitle:"Kings",back:{href:"/",label:"All groups"},tabs:h,children:[t(at,{count:e.proposed}),a?.over&&t(uo,{path:o,round:a.round}),s.map((m,c)=>t(lo,{sheet:m,isFirst:!c,isAlone:s.length===1,isUnsent:r.includes(m.game.uid),hasCode:!G.offline&&!!a?.tables.includes(m.game.uid)},m.game.uid)),l&&t(co,{}),t("a",{class:j("button big",!a?.over&&!s[0]?.running&&"primary"),href:`${o}games/new/`,children:"New game"}),p&&d&&t(ot,{group:e.uid,game:d.uid}),a&&t(ho,{night:a}),!l&&e.unnamed&&p&&t(mo,{path:o}),i.length>0&&t("section",{class:"stack",children:[t("h2",{children:"Recent games"}),t("ul",{class:"menu games",children:i.map(m=>t(po,{result:m,path:v(n,m.id)}))})]}),t("ul",{class:"menu",children:[t(_,{href:`${o}share/`,name:"Invite another phone",about:"A link for scoring, or only for watching"}),p&&t(_,{href:`${o}share/?for=owning`,name:"Move to a new phone",about:"A code that makes a phone the owner"}),t(_,{href:`${o}rules/`,name:"How to play"}),t(_,{href:`${o}rules/counter/`,name:"Count a hand"})]})]})}function lo({sheet:e,isFirst:n,isAlone:a,isUnsent:o,hasCode:r}){let[{game:s},i]=[e,q(e)],l=v(s.key,s.id??s.uid),p=s.title||(a?"Game in progress":$(e.seats.map(d=>d.name)));return t("a",{class:j("playing felt",r&&"table"),href:l,children:[i.finished?t(Et,{class:"crown"}):t(Q,{rank:i.wild,suit:"H"}),t("span",{children:[t("b",{children:i.finished?Mn(i.leaders):p})," ",i.finished?s.date:`Hand ${i.hand} of ${i.hands} · ${i.wilds} wild`,o&&" · not sent yet"]})," ",t("span",{class:"totals",children:i.ranked.map(d=>t("span",{children:[t(C,{of:d}),t("bdi",{children:d.name})," ",t("b",{children:d.total})," "]}))}),r?t("img",{src:`${l}qr.svg`,width:"123",height:"123",alt:"QR code of the player’s link to this table"}):!i.finished&&t("span",{class:j("button big",n&&"primary"),children:"Continue"})]})}function Mn(e){return e.length?`${$(e)} ${M(e.length,"won","shared the win")}`:"Paused"}function po({result:e,path:n}){return t("li",{children:t("a",{class:"past",href:n+(e.totals_only?"result/":""),children:[t("span",{class:"when",children:e.rules==="Kings"?e.date:`${e.date} · ${e.rules}`})," ",t("span",{class:"outcome",children:[t("strong",{children:Mn(e.winners)})," ",t("span",{children:e.title})]})," ",t("span",{class:"results",children:e.results.map(a=>t("span",{class:j(a.won&&"won"),children:[t(C,{of:a}),t("span",{children:[t("bdi",{children:a.name})," ",t("b",{children:a.total})," "]})]}))})]})})}function co(){return t("div",{class:"empty",children:[t("div",{class:"fan",children:[t(Q,{rank:"Q",suit:"H",large:!0}),t(Q,{rank:"A",suit:"S",large:!0}),t(Q,{rank:"joker",large:!0})]}),t("h2",{children:"Shuffle up"}),t("p",{children:"Add the players and deal. Kings keeps the wild, the dealer and the totals."})]})}function mo({path:e}){return t("details",{class:"panel",children:[t("summary",{children:"Name this group"}),t(ze,{class:"stack",action:`${e}more/`,children:[t("label",{class:"field",children:[t("span",{children:"Group name"}),t("input",{name:"name",placeholder:"The Lake House",autocomplete:"off"})]}),t("button",{type:"submit",class:"button",children:"Save name"})]})]})}function uo({path:e,round:n}){return t(ze,{class:"panel stack",id:"next-round",action:`${e}tables/next/`,children:[t("input",{type:"hidden",name:"after",value:n}),t("h2",{children:["Round ",n," is over"]}),t("button",{type:"submit",class:"button primary big",name:"by",value:"mixing",children:"Next round: mix players"}),t("button",{type:"submit",class:"button big",name:"by",value:"result",children:"Next round: winners with winners"}),t("p",{class:"hint",children:"Mixing puts together those who have not met tonight. If someone has come or gone, use New game."})]})}function ho({night:e}){return t("section",{class:"stack","aria-labelledby":"night-standings",children:[t("h2",{id:"night-standings",children:"Tonight’s standings"}),t("div",{class:"panel",children:t("table",{class:"night",children:[t("thead",{children:t("tr",{children:[t("th",{scope:"col",colSpan:2,children:"Player"}),t("th",{scope:"col",children:"Won"}),t("th",{scope:"col",children:"Per hand"})]})}),t("tbody",{children:e.standings.map(n=>t("tr",{class:j(n.place===1&&"first"),children:[t("td",{children:n.place??"–"}),t("th",{scope:"row",children:t("span",{children:[t(C,{of:n}),t("bdi",{children:n.name})]})}),t("td",{children:n.wins}),t("td",{children:n.per_hand?.toFixed(1)??"–"})]}))})]})}),t("p",{class:"hint",children:"Most games won first, then fewest points per hand."}),t("ul",{class:"menu",children:t(_,{href:e.display,name:"Display all tables",about:"Big type for a tablet or TV"})})]})}var On=40,[An,_n]=[999,10],fo=4;function Ce(e){return _e(e.cell,e.host.sheet(),e.draft.hand)}function rt(e,n){let a=Ce(e);a.length<_n?zn(e,[...a,n]):En(e,`A player can have up to ${_n} bonuses and penalties in one hand.`)}function Ln(e){let{bonus:n,points:a="",reason:o=""}=e.draft.adjusting??{},r=/^\d+$/.test(a.trim())?Number(a):0;r<1||r>An?En(e,`Type the points as a whole number from 1 to ${An}.`):rt(e,{points:n?-r:r,reason:o.trim().replace(/\s+/g," ")})}function Nn(e,n){zn(e,Ce(e).filter((a,o)=>o!==n))}function Rn({draft:e},n){let[,a,o]=n.match(/^([-−–+]?)(.*)/)??[];e.adjusting&&Object.assign(e.adjusting,{points:o},a&&{bonus:a!=="+"})}function Gn({draft:e},n,a){let o=e.cells.flatMap(i=>i.adjustments??[]),r=n.hands.flatMap(i=>n.seats.flatMap(l=>n.adjustments(i,l.number))),s=[...o,...r.reverse(),...a];return[...new Map(s.map(i=>[z([i]),i])).values()].slice(0,fo)}function zn(e,n){var a;(a=e.cell).shown_adjustments??(a.shown_adjustments=Ce(e)),e.cell.adjustments=n,delete e.draft.adjusting}function En(e,n){e.fault={text:n,seats:[]}}function go({pad:e,sheet:n}){let a=e.draft.adjusting;if(!a)return null;let o=Gn(e,n,bo());return t("form",{class:"adjusting","aria-labelledby":"pad-asked",onSubmit:s=>{if(s.preventDefault(),e.act(()=>Ln(e)),e.fault)return document.getElementById("adjust-points")?.focus();pe(),Ot(e)},children:[t("div",{class:"adjusting-body",children:[t("div",{class:"adjusting-head",children:[t("h3",{id:"pad-asked",tabIndex:-1,children:["Bonus or penalty for ",n.seat(e.cell.seat)?.label??e.cell.name]}),e.draft.cells.length>1&&t(te,{"aria-label":"Next player",does:()=>e.move(1),children:t(V,{name:"back"})})]}),Ce(e).map((s,i)=>t("p",{class:"given",children:[t("b",{children:z([s])}),t(te,{class:"button quiet","aria-label":`Remove ${z([s])}`,does:()=>Nn(e,i),children:"Remove"})]})),o.length>0&&t("div",{class:"row recent",children:o.map(s=>t(te,{does:()=>rt(e,s),children:z([s])}))}),t("div",{class:"switch",children:[t(te,{"aria-pressed":a.bonus,does:()=>Object.assign(a,{bonus:!0}),children:["Bonus ",t("small",{children:"takes points off"})]}),t(te,{"aria-pressed":!a.bonus,does:()=>Object.assign(a,{bonus:!1}),children:["Penalty ",t("small",{children:"adds points"})]})]}),t("div",{class:"adjusting-fields",children:[t("div",{class:"field",children:[t("label",{for:"adjust-points",children:"Points"}),t("div",{"data-sign":a.bonus?"−":"+",children:t("input",{id:"adjust-points",inputMode:"numeric",autocomplete:"off",value:a.points,"aria-invalid":!!e.fault,onInput:({currentTarget:s})=>e.act(()=>Rn(e,s.value))})})]}),t("div",{class:"field",children:[t("label",{for:"adjust-reason",children:"Reason (optional)"}),t("input",{id:"adjust-reason",autocomplete:"off",maxLength:On,value:a.reason,onInput:({currentTarget:s})=>e.act(()=>Object.assign(a,{reason:s.value}))})]})]}),e.fault&&t("p",{class:"invalid",role:"alert",children:e.fault.text}),!!n.rules.going_out&&t("p",{class:"hint",children:["Going out already scores ",n.rules.going_out,", so it needs no bonus."]})]}),t("div",{class:"pad-foot",children:[t(te,{does:()=>delete e.draft.adjusting,children:"Cancel"}),t("button",{type:"submit",class:"button primary",children:a.bonus?"Add bonus":"Add penalty"})]})]})}function bo(){let e=ie().flatMap(a=>A(w.key,a)?.sheet.game??[]),n=a=>a.flatMap(o=>Object.values(o.scores).flatMap(r=>r[2]??[]));return[...n(e.reverse()),...w.group?.adjustments??n(se(w.key))]}var In=e=>`${e<0?"−":"+"} ${Math.abs(e)}`;function yo({pad:e,sheet:n,before:a}){let[{cell:o},{hand:r}]=[e,e.draft],[s,i]=[kt(o,n,r),n.multiplier(r)],l=_e(o,n,r),p=n.worth(r,s,l),d=s<=n.rules.max_points,h=vt(o)?"?":s===0?n.rules.going_out??0:Bt(o,{pad:e,sheet:n}),m=[i>1&&`× ${i}`,l.length&&In(ct(l))].filter(Boolean);return t(T,{children:[t("small",{id:"pad-parts",children:d&&`New total: ${a} ${In(p)} = ${a+p}`},p),t("span",{id:"pad-sum",class:"worked",children:[t("span",{class:"unseen",children:[o.name,": "]}),t("u",{children:h})," ",t("span",{children:[m.join(" ")||"for going out",d&&m.length>0&&[" = ",t("b",{children:p})]]})]},`${o.seat} ${h}`)]})}function Bn(e){return{format:e.some(xo)?2:1,games:e}}function xo(e){if(!("rules"in e))return!1;let n=Object.values(e.seats).flatMap(o=>[o.starting_points,...o.breaks.map(r=>r.back_on??0)]),a=e.hands.some(o=>o.adjustments);return e.rules.version>2||e.finished_early||e.tie_break||a||n.some(o=>o<0)}function Hn(e,n,a){let o=({hand:l,entries:p})=>p.every(({seat:d})=>n?.game.scores[`${l}:${d}`]),r=a.filter(l=>!o(l)).map(re),s=[n?.game.note,...r].filter(Boolean).join(`
`);if(n?.seats.length)return{id:e,note:s,...wo(n)};let i=[...new Set(a.flatMap(({entries:l})=>l.map(({name:p})=>p)))];return{id:e,note:s,players:i,hands:[]}}function wo(e){let{day:n,title:a,stopped:o,finished_early:r,rules:s}=e.game,i=d=>Object.fromEntries(e.seats.map(h=>[h.name,d(h)])),l=(d,h)=>{let m=e.cards(d,h);return m.length&&e.count(d,m)===e.points(d,h)?m.join(" "):void 0},p=(d,h)=>{let m=e.adjustments(d,h.number);return m.length?m:void 0};return{date:n,title:a,stopped:o,finished_early:r||void 0,tie_break:e.tieWinner?.name,players:e.seats.map(d=>d.name),totals:i(d=>e.total(d)),rules:s.stored,preset:s.preset,rules_name:s.saved_as,seats:i(d=>({first_hand:d.first_hand,last_hand:d.last_hand,starting_points:e.total(d,0),starts_level:d.starting_points===null,breaks:d.breaks})),hands:e.hands.filter(d=>e.hasScores(d)).map(d=>({number:d,dealer:e.dealer(d).name,scores:i(h=>e.points(d,h)??void 0),cards:i(h=>l(d,h)),adjustments:e.seats.some(h=>p(d,h))?i(h=>p(d,h)):void 0})),next_dealers:e.hasScores(e.hand)?{}:{[e.hand]:e.dealer(e.hand).name}}}function Fn(){let e=ie().map(n=>{let a=F(n),o=W(a[0]),r=st(o,n),s=r?Me(r,a):A(o,n);return Hn(n,s?.sheet,ee(n))});return Bn(e.filter(n=>n.players.length))}function st(e,n){let[a,o]=[Ae(e,n),ee(n)],r=a?.earlier;return!r||a.deleted?r:o.some(({rules:i=r.rules.key})=>i===r.rules.key)?{...a,rules:r.rules}:void 0}function Dn(e,n){let{reason:a}=n,o=Ae(W(e),e.game);if(e.kind==="start"&&n.rival)return vo(e,n.rival,n);if(e.kind!=="hand"||!o||o.deleted||n.kind==="gone")return{text:a+(n.kind==="gone"?" Open the game by a working link and these will be sent, or save them as a file.":""),answers:[Pe("Discard them",F(e.game))]};if(n.question==="recount")return ko(o,a);if(n.question==="cut")return So(e,o);if(n.question==="finished")return $o(e,o);let r=Pe("Discard it",[e]);return w.game!==o.uid||!Lt()?{text:a,link:v(o.key,o.id??o.uid),answers:[r]}:{text:a,answers:[[`Review hand ${e.hand}`,()=>Rt(e,n)],r]}}function Pe(e,n){let a=["Discard this for good?",...n.map(re)].join(`
`);return[e,()=>confirm(a)&&n.forEach(gt)]}function ye(e,n){return[e,()=>{n(),le.failures.clear()}]}function vo(e,n,{reason:a,seats:o}){return{text:`${a} It has ${J(new Te(n).played,"hand")} scored. Was it the same game as this phone’s?`,answers:[ye("Same game: join them",()=>jt(e,n,o??[])),ye("Two games: keep both",()=>$t(e,n))]}}function ko(e,n){let[a,o]=[new Te(e),ee(e.uid)],r=o.map(d=>d.hand>a.hands.length?d:mt(d,a)),s=o.map(d=>({...d,confirmed:!0,entries:d.entries.map(h=>({...h,cards:[]}))})),i=d=>q(Me(e,d).sheet).ranked.map(({name:h,total:m})=>`${h} ${m}`).join(", "),l=`${n} As scored: ${i(o)}.`,p=ye("Keep them as scored",()=>s.forEach(K));return r.some(({entries:d})=>d.some(({points:h})=>Number.isNaN(h)))?{text:`${l} Its deck lacks some of the cards.`,answers:[p,Pe("Discard them",o)]}:{text:`${l} By ${e.rules.title}: ${i(r)}.`,answers:[p,ye(`Count by ${e.rules.title}`,()=>r.forEach(K))]}}function So(e,n){let a=n.rules.hands.length,o=ee(n.uid).filter(({hand:p})=>p>a),r=[...new Set(o.map(({hand:p})=>p))],s=Math.max(...r,st(n.key,n.uid)?.rules.hands.length??0),i=`${M(r.length,"hand","hands")} ${$(r)}`,l=()=>K({...D(n),order:e.order-.5,kind:"length",hands:s});return{text:`Another phone cut this game to ${J(a,"hand")}, so it has no place for ${i}.`,answers:[ye(`Play all ${s} hands`,l),Pe(`Discard ${i}`,o)]}}function $o(e,n){let{last:a}=new Te(n),o=ee(n.uid).filter(({hand:s})=>s>a),r=()=>K({...D(n),order:e.order-.5,kind:"play on"});return{text:`This game was finished after hand ${a}, but this phone has scores for hand ${e.hand}.`,answers:[ye("Play on and keep the scores",r),Pe("Discard the scores",o)]}}function jo({commands:e,heading:n}){let a=le.question,o=a&&Dn(a.command,a.failure),r=e.map(({id:d})=>le.failures.get(d)).find(d=>d?.kind==="later")?.reason,s=e.map(d=>A(W(d),d.game)).find(d=>d?.parked.length),i=bt(),l=s?`Hand ${s.sheet.hand} is not complete. The hands after it follow as soon as it is.`:"They are sent as soon as the server answers.",p=d=>()=>{d(),de(),le.send()};return t("details",{open:!!(o||r||i||s&&!G.offline),children:[t("summary",{children:t("span",{role:"status",children:n})}),t("div",{class:"more",children:[t("p",{role:"status",children:[o?.text??(r||l),i&&" This browser’s storage is full or blocked. Keep this page open until they are saved."]}),t("div",{class:"answers",children:[o?.link&&t("a",{class:"button",href:o.link,children:"Open the game"}),o?.answers.map(([d,h])=>t("button",{type:"button",class:"button",onClick:p(h),children:d},d)),t("button",{type:"button",class:"button",onClick:Po,children:"Save as a file"})]}),t("ul",{tabIndex:0,children:e.map(d=>t("li",{children:re(d)}))}),!i&&t(Co,{})]})]})}function Co(){let[e,n]=U(!1);me(()=>{navigator.storage?.persist?.().then(n)},[]);let a=navigator.userAgent,o=/iPhone|iPad|Version\/.*Safari/.test(a)&&!/Android/.test(a),r=/Version\/.*Safari\/[\d.]+$/.test(a)&&!/[a-z]iOS/.test(a)?"Safari":"this browser",s=matchMedia("(display-mode: standalone)").matches?"Only this home-screen app has them, not the browser.":o?`Only ${r} has them: a home-screen app does not share its storage, and ${r} clears it after seven days without a visit.`:e?"Only this browser has them, until you clear its data.":"Only this browser has them, and it may clear them if the phone runs short of space.";return t("p",{class:"soft",children:[G.offline&&!navigator.serviceWorker&&"Keep this page open to go on: it cannot be opened again until the server is back. ",s," A saved file can be imported later, and nothing is doubled."]})}function Po(){ve(new File([JSON.stringify(Fn())],"kings-waiting-games.json",{type:"application/json"}))}export{go as Adjusting,yo as Arithmetic,da as Counter,ja as Ending,_a as Menu,ao as NewGame,Oa as OwnSeat,so as OwnerNotices,io as Play,La as PlayerCard,Da as Race,Qa as ScoreSheet,Pa as SharePicture,Ta as Summary,ga as TieBreak,jo as Waiting};
