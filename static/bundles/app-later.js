import{$ as zt,A as ze,B as Ce,Ba as Jt,C as Ee,Ca as Te,D as q,Da as X,E as Pt,Ea as Be,F as Tt,Fa as Fe,Ha as fe,I as Q,Ia as Yt,J as re,K as At,L as ue,La as Xt,M as V,Ma as Zt,N as B,Na as en,O as Mt,Oa as Z,P as $t,Pa as tn,Q as _t,Qa as ge,R as L,Ra as nn,S as J,Sa as Ae,T as Ot,U as qe,Ua as ee,V as Lt,Va as te,W as Nt,Wa as j,X as Ie,Y as De,Ya as ne,Z as Rt,Za as an,_ as Gt,_a as M,aa as Et,b as _,ba as It,bb as be,ca as Dt,cb as on,d as yt,da as Bt,db as H,e as xt,ea as Pe,eb as N,f as s,fa as C,fb as Qe,g as T,ga as Ft,h as y,ha as Ht,hb as le,i as wt,ib as sn,j as O,ja as Kt,k as je,ka as k,kb as rn,l as A,la as he,m as ce,mb as ln,n as D,na as Wt,nb as dn,p as vt,pa as Y,pb as ae,q as kt,qa as P,r as Re,ra as ie,s as St,sa as t,t as se,u as z,v as me,va as Ut,w as Ge,wa as qt,x as jt,y as Ct,ya as Qt,z as S,za as Vt}from"./app-chunk.js";var pn=`/* Bonuses and penalties: the pad's step for one, its arithmetic, and their marks on the sheet. */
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
  flex-wrap: wrap;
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
`;var cn=`/* A finished game: the podium, tonight's tally and the summary. */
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
  gap: 0 0.6em;
  align-content: center;
  justify-content: center;
  min-height: 44px;
  padding: 0 max(68px, 4.2em);
  font-size: min(0.8125rem, 6vw);
}
/* Undo is a longer word in other languages. The line stays centred for as long as it has room. */
.ending .progress:not(:lang(en)) {
  padding: 0 var(--undo) 0 clamp(44px, 100vw - var(--undo) - 10.4em, var(--undo));
  --undo: 7.6em;
}
.ending .progress:lang(de) {
  --undo: 9.1em;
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
.step .total.long {
  font-size: 1.375em;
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
/* Longer headings must leave room for a long name. */
.summary table:not(:lang(en)) {
  font-size: min(1rem, 4.4vw);
}
.summary tbody th:not(:lang(en)) {
  width: 45%;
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
`;var mn=`/* Finish now and Pause in the game menu, and the question about a tie-break. */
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
`;var un=`/* One player's card in a game. */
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
`;var hn=`/* The race chart. Labels hang outside the plot, in its margins. */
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
`;var fn=`/* The score sheet. The script splits one that is too wide, so no column is ever cut off. */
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
`;var gn=`/* Lists of games, built on page.css's menu. */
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
`;var bn=`/* A group's page. */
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
`;var yn=`/* New game: the players, their seats and the rules. */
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
`;var xn=`/* The guide’s choice of rules. */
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
`;var wn=`/* Tapping cards, for the counter and the meld checker. Nothing above the keys changes height, so they stay put. */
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
`;var vn=`/* Choosing a game: a chip for each preset and saved set, and a line about the chosen one. */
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
`;var kn=`/* The night's standings (templates/tables/_night_standings.html), sized by their font. */
.night {
  width: 100%;
  border-collapse: collapse;
  font-size: min(1em, 5vw);
  font-variant-numeric: tabular-nums;
}
/* Longer headings must leave room for a long name. */
.night:not(:lang(en)) {
  font-size: min(1em, 4.4vw);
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
`;var $a=[fn,cn,mn,pn,hn,un,bn,yn,vn,gn,kn,wn,xn];if(document.getElementById("table-app")){let{nonce:e}=document.querySelector("style")??{};document.head.append(Object.assign(document.createElement("style"),{nonce:e,textContent:$a.join("")}))}var Sn="kings.language";async function _a(){let{lang:e,dataset:n}=document.documentElement;if((ze(Sn)??"en")===e)return;let a=()=>!O.offline&&O.release===n.release;if(await je("/healthz"),!a())return;await(await navigator.serviceWorker?.getRegistration().catch(()=>{}))?.update().catch(()=>{}),await Ut();for(let{key:r,uid:i}of q().reverse()){let l=Date.now(),{data:d}=await je(`${S(r,i)}?unseen`);if(!a())return;d?.version===3&&Pt(d,l)}for(let{key:r}of Tt()){let{data:i}=await Kt(r,"?unseen");if(!a())return;i?.pages&&await qt(i.pages)}Ce(Sn,e)}var jn=[["A","ace",s("ace"),s("aces")],["2","two",y("typed cards","two"),s("2s")],["3","three",y("typed cards","three"),s("3s")],["4","four",y("typed cards","four"),s("4s")],["5","five",y("typed cards","five"),s("5s")],["6","six",y("typed cards","six"),s("6s")],["7","seven",y("typed cards","seven"),s("7s")],["8","eight",y("typed cards","eight"),s("8s")],["9","nine",y("typed cards","nine"),s("9s")],["10","ten",y("typed cards","ten"),s("10s")],["J","jack",s("jack"),s("jacks")],["Q","queen",s("queen"),s("queens")],["K","king",s("king"),s("kings")]],Cn=[["C","♣",s("clubs")],["D","♦",s("diamonds")],["H","♥",s("hearts")],["S","♠",s("spades")],["*","★",s("stars")]];function Pn(e,n){return s("%(rank)s of %(suit)s",{rank:e,suit:n})}function He({rank:e,suit:n}){let a=jn.find(([i])=>i===e)?.[2]??s("joker"),o=Number(e)?e:a,r=Cn.find(([i])=>i===n)?.[2];return r?Pn(o,r):o}function Tn(e){return e.toLowerCase().normalize("NFD").replace(/[\u0300-\u036f]/g,"").replace(/-/g," ")}function Me(e){return/^([2-9ajqk]|10)[cdhs*♣♦♥♠★]$/.test(e.toLowerCase())}function Oa(){let e=y("typed cards","one").split(" "),n=y("typed cards","a pair of").split(", "),a=["an",...e].map(o=>[o,"one"]);a.push(...["a pair of","pair of",...n].map(o=>[o,"a pair of"])),a.push([y("typed cards","and"),"and"]),a.push([s("jokers"),"jokers"],[s("joker"),"joker"]);for(let[o,r,i,l]of jn){Me(l)||a.push([l,`${o.toLowerCase()}'s`]),a.push([i,r]);for(let[,d,p]of Cn)for(let c of[o,i])a.push([Pn(c,p),o.toLowerCase()+d])}return new Map(a.map(([o,r])=>[Tn(o),r]))}var La=Oa();function Ke(e){return La.get(Tn(e))}var _e=["A","2","3","4","5","6","7","8","9","10","J","Q","K"],F="joker",ye=["one","two","three","four","five","six","seven","eight","nine","ten"],Na=new Map(Object.entries({A:"ace",J:"jack",Q:"queen",K:"king",joker:F})),An=new Map(Object.entries({C:"clubs",D:"diamonds",H:"hearts",S:"spades","*":"stars"})),Ra=new Map(Object.entries({"♣":"C","♦":"D","♥":"H","♠":"S","★":"*"})),Ve="a pair of",Ga=3;function We(e){let n=ye.indexOf(e);return n>0?_e[n]:[...Na].find(([,a])=>a===e)?.[0]}function xe(e){return["jk","*","★"].includes(e)?F:_e.find(n=>n.toLowerCase()===e)??We(e)}function Ye(e){return e==="sixes"?"6":e==="jks"?F:/['’]s$/.test(e)?Xe(`${e.slice(0,-2)}s`):e.endsWith("s")&&e!=="sixs"?We(e.slice(0,-1)):void 0}function Xe(e){return _e.find(n=>`${n.toLowerCase()}s`===e)}function Mn(e){return ye.findIndex((n,a)=>e===n||e===String(a+1))+1}function $n({typed:e,meaning:n}){let a=xe(n);if(a)return{rank:a,suit:""};if(Ye(n))throw new SyntaxError(s("Say how many %(cards)s, as in “2 %(cards)s”.",{cards:e}));let[o,r]=[xe(n.slice(0,-1)),n.slice(-1)],i=[...An.keys()].find(l=>l.toLowerCase()===r)??Ra.get(r);if(o&&i&&o!==F)return{rank:o,suit:i};throw new SyntaxError(s("“%(word)s” is not a card.",{word:[...e].slice(0,20).join("")}))}function za(e){let n=[],a=[...e.replace(/\ufe0f/g," ").match(/[,+]|[^\s,+]+/g)??[]],o=a.some(r=>Me(r)&&!Ke(r));for(;a.length;){let r=Ga;for(;r>1&&!Ke(a.slice(0,r).join(" "));)r-=1;let i=a.splice(0,r).join(" "),l=Me(i)&&(o||i===i.toUpperCase());n.push({typed:i,meaning:!l&&Ke(i)||i.toLowerCase()})}return n}function _n(e){let n=[[]];for(let a of za(e))[",","+","and"].includes(a.meaning)?n.push([]):n[n.length-1].push(a);return n.map(Ea)}function Je(e){return e===F||_e.includes(e)&&Number(e)>0}function Ea(e){let n=e.map(o=>o.meaning),a=Ia(n);return e.map((o,r)=>{let[i="",l=""]=n.slice(r+1,r+3);return o.meaning!=="a"||On(i,l).length?o:(Je(i)?o.typed==="a"&&!a:We(i))?{...o,meaning:"one"}:o})}function Ia(e){return e.some((n,a)=>{let[o,r]=[e[a-1]??"",e[a+1]??""],i=Me(n)||_e.includes(n.toUpperCase())||[F,"jk"].includes(n),l=[Ve,...ye].includes(o)||o==="a"&&Je(n),d=Ye(r)||n==="a"&&(Je(r)||We(r));return i&&!l&&!d})}function $e(e,n){return n?Array(e).fill({rank:n,suit:""}):[]}function On(e,n){let a=Ye(n)||[Ve,...ye].includes(e)&&Xe(n);return e===Ve?$e(2,a||xe(n)):$e(Mn(e),a)}function Da(e){let[n,a,o]=e.slice(0,3).map(l=>l.meaning),[r,i]=[xe(n),[...An].find(([,l])=>l===o)?.[0]];return a==="of"&&i&&r&&r!==F?(e.splice(0,3),{rank:r,suit:i}):$n(e.splice(0,1)[0])}function Ze(e){let n=[];try{for(let a of _n(e))for(;a.length;){let[o,r=""]=a.slice(0,2).map(l=>l.meaning),i=On(o,r);i.length?(n.push(...i),a.splice(0,2)):(o==="one"&&r&&a.shift(),n.push(Da(a)))}}catch(a){if(a instanceof SyntaxError)return{cards:[],error:a.message};throw a}return{cards:n,error:""}}function Ba(e,n){let a=xe(e)?Mn(e):0;return ye.includes(e)?$e(a,!ye.includes(n)&&xe(n)):$e(a,Xe(n))}function Fa(e,{typed:n,meaning:a}){return a===F&&n!==F&&n.toLowerCase()===s("jokers").toLowerCase()&&["2","3"].includes(e.meaning)?$e(Number(e.meaning),F):[]}function Ln(e){let n=_n(e).flatMap(a=>a.slice(1).map((o,r)=>[a[r],o]));for(let[a,o]of n){let r=we(Ba(a.meaning,o.meaning))||we(Fa(a,o));if(!r)continue;let[i,l]=[a,o].map($n).map(({rank:d,suit:p})=>d+(p&&"♠"));return s("“%(typed)s” was read as two cards, %(one)s and %(two)s. If you meant “%(other)s”, type that. If not, put a comma between them.",{typed:`${a.typed} ${o.typed}`,one:i,two:l,other:r})}return""}function we(e){return e.map(({rank:n,suit:a})=>n+a).join(" ")}function Nn(e,n,a){if(n==="clear")return"";let{cards:o,error:r}=Ze(e);if(n==="add")return`${r?e.trim():we(o)} ${a}`.trim();if(r)return e.trim().split(/\s+/).slice(0,-1).join(" ");let i=a==="last"?o.length-1:Number(a);return we(o.filter((l,d)=>d!==i))}var Rn=400,[E,et]=[new URLSearchParams,""];function ve(e,n={}){let a=Object.entries({...Object.fromEntries(E),...n}).filter(([,o])=>o);return`${e}?${new URLSearchParams(a)}`.replace(/\?$/,"")}function tt(e){for(let[n,a]of Object.entries(e))E.set(n,a);Fe(ve(location.pathname)),et=location.href,Wt()}function Ha(){et!==location.href&&([E,et]=[new URLSearchParams(location.search),location.href]);let e=k.projection?.sheet,n=e?[]:k.group?.rules??k.presets??[],a=f=>n.find(x=>x.name===f),o=e?.rules??a(E.get("rules"))??a(k.group?.usual)??n[0],r=e?.hand??1,i=o.hands.findIndex((f,x)=>String(x+1)===E.get("hand"))+1,l=i||r,d=f=>E.get(f)?.slice(0,20)??"",p=[!e&&E.get("rules")&&!a(E.get("rules"))&&s("No rules are called “%(name)s”, so these are the usual ones.",{name:d("rules")}),E.get("hand")&&!i&&s("These rules have no hand “%(asked)s”, so this is hand %(hand)s.",{asked:d("hand"),hand:l})],c=e?.playing(l).length??o.most_players,h=t(_,{children:[p.map(f=>f&&t("p",{class:"notice warning",children:f})),t(Ka,{rules:o,hand:l,opening:r,decks:o.decks[c]}),e?t("a",{class:"button",href:ve(P("rules/meld/")),children:s("Is this a legal meld?")}):t(Ua,{rules:o,choices:n})]}),m={title:s("Count a hand"),small:!0,children:h};if(e)return t(ae,{...m,subtitle:s("This game: %(name)s",{name:o.title})});let u=k.key?{href:S(k.key),label:s("Back to Play")}:{href:"/",label:s("Home")};return t(be,{...m,subtitle:s("Rules: %(name)s",{name:o.title}),back:u,tabs:t(qa,{})})}function Ka({rules:e,hand:n,opening:a,decks:o}){let{wild:r,dealt:i,values:l}=e.hands[n-1],d=E.get("cards")??"",{cards:p,error:c}=Ze(d),h=we(p).length>Rn&&s("That is too many cards: there is room for %(most)s characters.",{most:Rn}),m=c||h||p.map(({rank:b,suit:w})=>e.lacks[b]??e.lacks[w]).find(Boolean),u=m?[]:p.map(({rank:b})=>b),f=u.map(b=>l[e.cards.findIndex(w=>w.rank===b)]),x=b=>o*(e.cards.find(w=>w.rank===b)?.copies??0),R=u.some(b=>u.filter(w=>w===b).length>x(b)),G=(b,w)=>()=>tt({cards:Nn(d,b,w)}),oe=b=>b===r||b==="joker",U=Ae(null);return t("form",{class:"picker counter",onSubmit:b=>{b.preventDefault(),m||U.current?.scrollIntoView({block:"nearest"})},children:[t("div",{class:"which-hand",children:[t("select",{"aria-label":s("Hand"),value:n===a?"":n,onChange:({currentTarget:b})=>tt({hand:b.value}),children:e.hands.map((b,w)=>t("option",{value:w+1===a?"":w+1,children:s("Hand %(hand)s: %(wilds)s wild",{hand:w+1,wilds:e.cards.find(g=>g.rank===b.wild)?.plural??""})}))}),t("button",{type:"button",class:"button",onClick:G("clear",""),children:s("Clear")})]}),t("fieldset",{class:"tray felt","aria-label":s("Your cards"),"data-empty":s("Tap the cards that you are left with. Tap one here to take it back."),ref:b=>b?.scrollTo(0,b.scrollHeight),children:p.map((b,w)=>t("button",{type:"button","aria-label":s("Take back %(card)s",{card:He(b)}),onClick:G("remove",String(w)),children:t(te,{...b,wild:oe(b.rank)})}))}),t("p",{class:"sum",role:"status",ref:U,children:[t("span",{"data-terms":!0,children:m?s("Not counted: see below."):f.length>1&&`${f.join(" + ")} =`})," ",t("strong",{"data-total":!0,children:m?"?":qe(f)})," ",t(Gn,{of:qe(f)})]}),t("div",{class:"keys",children:[e.cards.map(({rank:b},w)=>t("button",{type:"button",class:"key",name:"add",value:b,onClick:G("add",b),children:[t(te,{rank:b,wild:oe(b),spoken:He({rank:b,suit:""})}),t("small",{children:l[w]})," ",t(Gn,{of:l[w]})]})),t("button",{type:"button",class:"key take-back","aria-label":s("Take back the last card"),onClick:G("remove","last"),children:t(ne,{name:"delete"})})]}),t("div",{"aria-live":"polite",children:[u.length>i&&t("p",{class:"notice warning",children:s("Count again: nobody holds more than %(most)s cards between turns.",{most:i})}),R&&t("p",{class:"notice warning",children:x("joker")?s("Look again: there are only %(copies)s of each rank and %(jokers)s jokers in play.",{copies:x("K"),jokers:x("joker")}):s("Look again: there are only %(copies)s of each rank in play.",{copies:x("K")})})]}),t(Wa,{text:d,error:m||"",sample:x("joker")?"Q 7 joker":"Q 7 A"})]})}function Gn({of:e}){return t("span",{class:"unseen",children:wt("after a number","point","points",e)})}function Wa({text:e,error:n,sample:a}){let o=!n&&Ln(e);return t("div",{class:"field",children:[t("label",{for:"cards",children:s("Or type the cards")}),t("div",{class:"row",children:[t("input",{class:"grow",id:"cards",value:e,onInput:({currentTarget:r})=>tt({cards:r.value}),placeholder:a,autocomplete:"off",autocapitalize:"none",spellcheck:!1,"aria-describedby":"how-to-type","aria-invalid":!!n}),t("button",{type:"submit",class:"button",children:s("Count")})]}),t("div",{id:"how-to-type",children:[t("p",{class:"invalid","aria-live":"polite",children:n}),t("div",{"aria-live":"polite",children:o&&t("p",{class:"notice warning",children:o})}),t("p",{class:"hint",children:s("Write cards like this: %(sample)s.",{sample:a})})]})]})}function Ua({rules:e,choices:n}){let a=!k.key&&E.get("decks")==="2",o=(r,i,l,d)=>t("li",{children:t("a",{class:"button",href:ve(location.pathname,{rules:i,decks:l}),"aria-current":d||void 0,children:r})});return t("details",{class:"panel other-rules",children:[t("summary",{children:s("Play by other rules")}),t("ul",{class:"row",children:[n.filter(({name:r,unnamed:i})=>!i||r===e.name).map(({name:r,title:i})=>o(i,r,"",r===e.name&&!a)),!k.key&&(a||Math.max(...e.decks)===1)&&o(s("%(name)s, two decks",{name:e.title}),e.name,"2",a)]})]})}function qa(){let e=`${k.key?S(k.key):"/"}rules/`;return t("nav",{class:"tabs","aria-label":s("Guide"),children:[t(H,{name:s("Rules"),icon:"rules",href:ve(e),"data-kept":e}),t(H,{name:y("tab","Counter"),icon:"counter",href:ve(`${e}counter/`),current:!0,"data-replace":!0}),t(H,{name:y("tab","Melds"),icon:"meld",href:ve(`${e}meld/`)})]})}var Qa=30,Va=5;function nt(e,{ranked:n,leaders:a}){let[o,r]=n,i=e.seat(o.number),l=e.hands.slice(0,e.last),d=e.seats.filter(x=>l.every(R=>se(x,R))),p=(x,R)=>e.total(i,R)-Math.min(...x.map(G=>e.total(G,R))),c=d.includes(i)?Math.max(...l.map(x=>p(d,x))):0,h=x=>se(i,x)&&p(e.playing(x),x)<=0,m=Math.max(0,...l.filter(x=>!h(x)))+1,u=r.total-o.total,{name:f}=o;return e.tieWinner?s("%(name)s finished level on %(total)s, and won the tie-break",{name:f,total:o.total}):a.length>1?s("Dead level on %(total)s after the last hand",{total:o.total}):c>=Qa?s("%(name)s came from %(behind)s behind to win by %(margin)s",{name:f,behind:c,margin:u}):u<=Va?s("A close one: %(name)s beat %(second)s by just %(margin)s",{name:f,second:r.name,margin:u}):m===1?s("%(name)s was never behind, and won by %(margin)s",{name:f,margin:u}):m===e.last?s("%(name)s took the lead on the last hand, to win by %(margin)s",{name:f,margin:u}):s("%(name)s led from hand %(hand)s on, and won by %(margin)s",{name:f,hand:m,margin:u})}function zn({sheet:e}){let{game:n,played:a}=e,o=i=>{ie(B(i)),fe(P())};if(e.finished)return n.finished_early&&t("li",{children:t("button",{type:"button",onClick:()=>o({...V(n),kind:"play on"}),children:t("span",{children:[s("Resume game")," ",t("small",{children:s("It was finished after hand %(hand)s",{hand:a})})]})})});let r=e.hasScores(e.hand)||It(e).length>0;return t("li",{class:"finishing",children:[t("b",{children:s("Finish or pause")}),t("small",{children:[a?s("Finishing names a winner after hand %(hand)s.",{hand:a}):s("You can finish once a hand has been scored.")," ",a>0&&r&&s("Hand %(hand)s is not complete, so it will not count.",{hand:e.hand})," ",!n.stopped&&s("A paused game can be resumed at any time.")]}),t("div",{class:"row",children:[t("button",{type:"button",class:"button",disabled:!a,onClick:()=>o({...V(n),kind:"finish",after:a}),children:s("Finish now")}),t("button",{type:"button",class:"button",onClick:()=>o({...V(n),kind:"stop",stopped:!n.stopped}),children:n.stopped?s("Resume game"):s("Pause")})]})]})}function Ja({sheet:e}){return!e.editable||!e.tied.length||e.tieWinner?null:t("section",{class:"notice tie-break","aria-label":s("Tie-break"),children:[t("p",{children:[t("b",{children:s("Tie-break?")})," ",s("Tap whoever wins it.")]}),t("div",{class:"row",children:e.tied.map(n=>t("button",{type:"button",class:"button","aria-label":s("%(name)s won the tie-break",{name:n.name}),onClick:()=>at(e,n),children:[t(M,{of:n}),n.label]}))})]})}function at(e,n){X();let[a,o]=[n,e.tieWinner].map(i=>i?.number??null),r=e.tied.map(({number:i})=>i);ie(B({...V(e.game),kind:"tie break",winner:a,name:n?.name??"",tied:r,shown:o})),Y(),scrollTo(0,0),document.getElementById("headline")?.focus({preventScroll:!0})}var[de,K,En]=[1080,1010,84],[W,In]=["system-ui, -apple-system, Roboto, sans-serif","Georgia, 'Times New Roman', serif"],[Ya,Xa,ot,Za,Dn,Bn]=["#14432e","#0b2c1d","#faf6ec","#f5cf63","#1c211e","#c5dccf"],eo=[290,215,165],to=[["*",90,400,2.2,.2],["D",330,385,1.5,.4],["H",215,470,1.3,-.3],["*",760,380,1.7,-.3],["S",990,430,1.9,.35],["C",860,490,1.3,-.4]];async function Fn(e,n,a){let o=no(e,n,a).toDataURL("image/png").split(",")[1],r=Uint8Array.from(atob(o),l=>l.charCodeAt(0)),i=new File([r],`kings-${e.game.day}.png`,{type:"image/png"});if(!navigator.canShare?.({files:[i]}))return Te(i);await navigator.share({files:[i]}).catch(l=>l.name==="AbortError"||Te(i))}function no({game:e,last:n,hands:a},{ranked:o},[r,i]){let l=o.filter(m=>m.place).slice(0,3),d=o.slice(l.length),p=document.createElement("canvas");Object.assign(p,{width:de,height:K+24+En*d.length+116});let c=p.getContext("2d");c.textBaseline="middle",ao(c,p.height),I(c,[e.title,D(e.day),n<a.length&&s("%(played)s of %(hands)s hands",{played:n,hands:a.length})].filter(Boolean).join(" · "),de/2,78,`500 34px ${W}`,Bn,960),I(c,r,de/2,180,`700 108px ${In}`,Za,980),I(c,i,de/2,282,`500 40px ${W}`,"#fff",980);let h=l.length>2?[540,225,855]:[700,380];return l.forEach((m,u)=>{oo(c,m,h[u])}),d.forEach((m,u)=>{let f=K+24+En*(u+.5);I(c,Kn(m),200,f,`600 36px ${W}`,Bn,100),Hn(c,m,300,f,31),I(c,m.name,355,f,`600 40px ${W}`,"#fff",400,"left"),I(c,String(m.total),910,f,`700 44px ${W}`,"#fff",140,"right")}),rt(c,"#emblem-K",452,p.height-62,1.4),I(c,"Kings",490,p.height-60,`700 50px ${In}`,ot,300,"left"),p}function ao(e,n){let[a,o,r]=[de/2,560,Math.PI/24];e.fillStyle=Ya,e.fillRect(0,0,de,n);let i=e.createRadialGradient(a,o,0,a,o,680);i.addColorStop(0,"#e5b43855"),i.addColorStop(.4,"#21634599"),i.addColorStop(1,"#21634500"),e.fillStyle=i;for(let l=0;l<2*Math.PI-r;l+=2*r)st(e,a,o,700,l,r);for(let[l,d,p,c,h]of to)rt(e,`[id="suit-${l}"]`,d,p,c,h);e.fillStyle=Xa,e.fillRect(0,K,de,n)}function oo(e,n,a){let o=n.place===1,r=K-eo[(n.place??3)-1],[i,l,d]=[a-152,a+152,o?100:72],p=e.createLinearGradient(0,r,0,K);p.addColorStop(0,o?"#f7d670":"#fffdf6"),p.addColorStop(1,o?"#dca72a":"#e6dcc2"),e.fillStyle=p,e.beginPath(),e.moveTo(i,K),e.arcTo(i,r,a,r,32),e.arcTo(l,r,l,K,32),e.lineTo(l,K),e.fill();let c=(r+K)/2;I(e,Kn(n),a,c-(o?62:42),`700 36px ${W}`,Dn,280),I(e,String(n.total),a,c+26,`800 ${o?124:80}px ${W}`,Dn,280),I(e,n.name.length>16?n.label:n.name,a,r-38,`700 44px ${W}`,"#fff",300),Hn(e,n,a,r-82-d,d),o&&rt(e,"#emblem-K",a,r-82-2*d-26,3.2)}function Hn(e,n,a,o,r){let i=getComputedStyle(Qt(`#row-${n.number} .player-chip`)).getPropertyValue("--chip"),l=(d,p)=>{e.fillStyle=p,st(e,a,o,d*r,0,2*Math.PI)};l(1.04,ot),l(1,i),e.fillStyle=ot;for(let d=0;d<8;d++)st(e,a,o,.94*r,d*Math.PI/4-.14,.28);l(.8,i),l(.72,"#fff8"),l(.69,i),I(e,n.mark,a,o+r*.04,`700 ${Math.round(r*.8)}px ${W}`,"#fff",r*1.2)}function st(e,n,a,o,r,i){e.beginPath(),e.moveTo(n,a),e.arc(n,a,o,r,r+i),e.fill()}function rt(e,n,a,o,r,i=0){e.save(),e.translate(a,o),e.rotate(i),e.scale(r,r),Object.assign(e,{fillStyle:"#e5b438",strokeStyle:"#e5b438",lineWidth:4.4,lineCap:"round"});for(let l of Vt(`path${n}, ${n} path`)){let d=new Path2D(l.getAttribute("d")?.replace(/h0/g,"h.01"));l.matches(".beads")?e.stroke(d):e.fill(d)}e.restore()}function Kn(e){return e.place?ce(e.place):e.last_hand?y("a player","Left"):""}function I(e,n,a,o,r,i,l,d="center"){Object.assign(e,{font:r,fillStyle:i,textAlign:d});let p=Math.min(1,l/e.measureText(n).width);e.font=r.replace(/\d+(?=px)/,c=>String(Math.floor(Number(c)*p))),e.fillText(n,a,o)}var Wn=({leaders:e})=>T("%(names)s wins","%(names)s share the win",e.length,{names:A(e)}),Un=({game:e})=>e.day<kt(new Date);function so({sheet:e,board:n}){let{game:a}=e,o=[a.title,Un(e)&&D(a.day)].filter(Boolean).join(" · ")||(e.last<n.hands?s("%(played)s of %(hands)s hands",{played:e.last,hands:n.hands}):T("%(count)s hand","%(count)s hands",n.hands));return t("section",{id:"hero",class:"hero felt ending","aria-labelledby":"headline",children:t("div",{children:[t(dn,{}),t("div",{id:"now","aria-live":"polite","aria-atomic":"true",children:[t("h2",{id:"headline",tabIndex:-1,children:Wn(n)})," ",t("p",{class:"progress",children:[t("b",{children:s("Game over")})," ",o]})]}),t("p",{id:"story",children:nt(e,n)}),e.editable&&k.screen==="scores"&&t(rn,{sheet:e}),t("ol",{id:"standings",class:"podium","aria-label":s("Standings"),children:n.ranked.map((r,i)=>t(ro,{row:r,onStep:!!r.place&&i<3}))})]})})}function ro({row:e,onStep:n}){let a=n&&e.label!==e.name;return t("li",{id:`row-${e.number}`,class:n?`step place-${e.place}`:"rest",children:[t(M,{of:e,crowned:e.place===1}),t("b",{class:"name","aria-hidden":a||void 0,children:a?e.label:e.name}),a&&t("span",{class:"unseen",children:e.name})," ",t("span",{class:"result",children:[t("small",{class:"rank",children:e.place?ce(e.place):e.last_hand&&y("a player","Left")})," ",t("b",{class:j("total",String(e.total).length>4&&"long"),children:e.total})]})]})}function io({sheet:e,board:n}){return t("button",{type:"button",class:"button",id:"share-picture",onClick:()=>Fn(e,n,[Wn(n),nt(e,n)]),children:[t(ne,{name:"share"}),s("Share picture")]})}function lo({sheet:e,board:n}){let{game:a}=e,o=({number:r})=>e.hands.slice(0,e.last).flatMap(i=>a.scores[`${i}:${r}`]?.[0]??[]);return t("section",{class:"summary","aria-label":s("Summary"),children:[e.last<n.hands&&t("p",{class:"hint",children:a.finished_early?s("This game was finished after hand %(hand)s. It counts as a win, but not for averages or records.",{hand:e.last}):s("This game ended after hand %(hand)s, because a total reached %(total)s.",{hand:e.last,total:e.rules.ends_at??0})}),t(po,{sheet:e}),!Q(a.uid).length&&a.records.map(r=>t("p",{class:"notice warning",children:r})),t("table",{children:[t("thead",{children:t("tr",{children:[t("th",{scope:"col",children:s("Player")}),t("th",{scope:"col",children:s("Hands won")}),t("th",{scope:"col",children:s("Worst hand")})]})}),t("tbody",{children:n.ranked.map(r=>t("tr",{children:[t("th",{scope:"row",children:r.name}),t("td",{children:o(r).filter(i=>!i).length}),t("td",{children:Math.max(0,...o(r))||"–"})]}))})]}),t("div",{class:"links",children:[e.editable&&e.tieWinner&&t("button",{type:"button",class:"button quiet",onClick:()=>at(e),children:s("Share the win instead")}),a.scorer&&a.in_round&&!k.next&&t("button",{type:"button",class:"button quiet",onClick:()=>ln(e),children:s("Rematch")}),t("a",{class:"button quiet",href:P("files/"),children:s("Send it as text or a spreadsheet")})]})]})}function po({sheet:e}){let n=co(e),a=o=>n.flat().filter(r=>r===o).length;return n.length>1&&t("section",{class:"tonight","aria-labelledby":"tonight",children:[t("h3",{id:"tonight",children:[Un(e)?s("That day"):s("Tonight")," ",t("small",{children:s("games won")})]}),t("ul",{children:[...e.seats].sort((o,r)=>a(r.name)-a(o.name)).map(o=>t("li",{children:[t(M,{of:o}),t("span",{class:"unseen",children:o.name})," ",t("b",{children:a(o.name)})]}))})]})}function co({game:{key:e,day:n,uid:a,id:o,tonight:r}}){let i=new Map(r.map(d=>[d.uid,d.winners])),l=o?[]:q(e).filter(d=>d.day===n);for(let d of l.reverse().flatMap(p=>p.tonight))i.set(d.uid,d.winners);for(let d of new Set([a,...l.map(p=>p.uid),...ue()])){let p=L(e,d)?.sheet;p?.finished&&!p.game.deleted&&!p.game.left_out&&p.game.day===n?i.set(d,ee(p).leaders):i.delete(d)}return[...i.values()]}function mo({sheet:e}){let{game:n}=e;return t(ae,{title:n.title||s("This game"),subtitle:`${D(n.day)} · ${n.rules.title}`,children:[t("a",{class:"button big primary",href:P("share/"),children:[t(ne,{name:"share"}),s("Share")]}),n.left_out&&t("p",{class:"notice warning",children:s("This game is left out of the statistics.")}),n.closed&&t("p",{class:"hint",children:s("This game has closed, so only the group’s owner can change it.")}),n.note&&t("p",{class:"panel note",children:n.note}),t("ul",{class:"menu",children:[e.editable?t(_,{children:[t(N,{href:P("people/"),name:s("Players"),about:s("Who deals, joins or leaves, and which player you are")}),t(N,{href:P("house-rules/"),name:s("Rules"),about:e.hasScores(1)?s("Card values, scoring, more hands or fewer"):s("Another game, or house rules")}),t(N,{href:P("details/"),name:s("Details"),about:s("Title, note, date and the log of changes")})]}):t(N,{href:P("log/"),name:s("Log of changes")}),e.editable&&t(zn,{sheet:e}),t(N,{href:P("files/"),name:s("Export"),about:s("Print, a spreadsheet, or text for a chat")})]})]})}function uo({sheet:e}){let n=Ht(e),a=r=>{Ft(e.game,r),fe(P(),!0)};ge(()=>{let r=e.seat(Number(new URLSearchParams(location.search).get("seat")));r&&a(r)},[]);let o=(r,i)=>t("button",{type:"button",class:j("button big",i===n&&"primary"),"aria-pressed":i===n,onClick:()=>a(i),children:r});return t(ae,{title:s("Which seat is yours?"),children:[t("p",{children:s("Choose your name to enter only your own score. The hand is complete when the last player has entered theirs.")}),t("div",{class:"stack",children:[e.seats.map(r=>r.last_hand===null&&o(s("I am %(name)s",{name:r.name}),r)),o(s("I keep score for everyone"))]})]})}function qn(e,n){let{hand:a}=e;if(!e.running||a<e.hands.length||e.hasScores(a)||n.last_hand!==null)return"";let o=e.playing(a).filter(f=>f!==n),r=Ot(e,a),[i,l]=[e.multiplier(a),e.rules.going_out??0],d=o.map(f=>({name:f.label,level:(e.total(n)-e.total(f))/i+l})).sort((f,x)=>x.level-f.level),[{name:p,level:c}]=d;if(c>r)return s("%(name)s is too far ahead to catch",{name:p});if(c===r)return s("Go out and catch %(name)s with %(points)s to share the win",{name:p,points:r});let h=d.filter(f=>f.level>=(e.rules.last_turn?l:1)),m=h.map(({name:f,level:x})=>s("%(name)s with %(points)s or more",{name:f,points:Math.max(1,Math.floor(x)+1)}));if(h.length)return s("Go out and catch %(rivals)s",{rivals:A(m)});let u=Math.ceil(2*l-c)-1;return u>=r?s("Too far ahead to be caught"):u>0?s("Go out, or be left with %(points)s or less, to be sure of the win",{points:u}):s("Go out to win")}function ho({sheet:e}){let n=e.seat(Number(Ct(location.pathname).rest.split("/")[1])),a=ee(e),o=a.rows.find(({number:i})=>i===n?.number);if(!n||!o)return t(ae,{title:s("Player"),children:t(on,{text:s("That player is no longer in this game.")})});let r=qn(e,n);return t(ae,{title:n.name,subtitle:e.finished?s("Game over"):s("Hand %(hand)s of %(hands)s",{hand:a.hand,hands:a.hands}),children:[t("section",{class:"panel player-card",children:[t(M,{of:n,crowned:o.place===1}),t("p",{children:[o.place&&t("b",{children:ce(o.place)})," ",fo(a,o)]}),t("b",{class:"total",children:o.total})]}),r&&t("section",{class:"felt needed",children:[t("h2",{children:s("To win")}),t("p",{children:r})]}),e.running&&e.rules.ends_at&&!o.last_hand&&o.total<e.rules.ends_at&&t("p",{class:"hint",children:s("The game ends when a total reaches %(total)s. %(name)s is %(points)s short of that.",{total:e.rules.ends_at,name:n.name,points:e.rules.ends_at-o.total})}),e.game.scorer&&t(go,{sheet:e,seat:n},n.number)]})}function fo({ranked:e,leaders:n,finished:a,tie_broken:o},r){return r.last_hand?s("Their last hand is hand %(hand)s",{hand:r.last_hand}):r.place?o&&!r.gap?r.place===1?s("Won the tie-break"):s("Lost the tie-break"):r.gap?s("%(points)s behind %(names)s",{points:r.gap,names:A(n)}):n.length>1?s("Level with %(names)s",{names:A(n.filter(i=>i!==r.name))}):s("%(points)s ahead of %(name)s",{points:e[1].gap,name:e[1].name}):a?s("The game ended before their first hand"):s("No hand has been scored yet")}function go({sheet:e,seat:n}){let[a,o]=Z(n.player?void 0:{}),r=`${S(k.key)}players/${n.player}/`;return ge(()=>{n.player&&je(`${r}rivals/`).then(({status:i,data:l})=>o(i===200?l:null))},[n.player,O.offline]),a===void 0?null:a?t("section",{class:"stack against",children:[t("h2",{children:s("Against the others here")}),t("div",{class:"panel",children:t("table",{class:"night",children:[t("thead",{children:t("tr",{children:[s("Finished games"),s("Ahead"),y("with a rival","Level"),s("Behind")].map(i=>t("th",{scope:"col",children:i}))})}),t("tbody",{children:e.seats.filter(i=>i!==n).map(i=>t("tr",{children:[t("th",{scope:"row",children:t("span",{children:[t(M,{of:i}),t("bdi",{children:i.label})]})}),(a[i.player??0]??[0,0,0]).map(l=>t("td",{children:l}))]}))})]})})]}):t("p",{class:"hint",children:s("Their record against the others needs the server.")})}var bo=13,Qn=10,Vn=5.4,yo=10,xo=3;function Jn(e){let{played:n}=e,a=e.seats.map(u=>({seat:u,gaps:wo(e,u)})).filter(({gaps:u})=>u.length);if(!a.length)return null;let o=vo(Math.max(yo,...a.flatMap(({gaps:u})=>u.map(([,f])=>f)))),r=u=>it(u/n),i=u=>it(u/o[o.length-1]),l=a.length<5&&new Set(a.map(({seat:u})=>u.colour)).size===a.length,d=a.map(({seat:u,gaps:f},x)=>{let[R,G]=f[f.length-1],oe=f.map(w=>[r(w[0]),i(w[1])]),U=f.filter((w,g)=>g&&!w[1]).length,pe=!e.contenders.includes(u)&&(e.finished||(u.last_hand??0)<=n),b={start:oe[0],end:[r(R),i(G)]};return{seat:u,gaps:f,gap:G,led:U,ended:pe,dash:l?0:x%8,...b,path:oe.join(" "),...ko(u),label_y:0,faint:!1}}).sort((u,f)=>Number(u.ended)-Number(f.ended)||u.gap-f.gap),p=d.filter(u=>!u.ended),c=p.map(u=>u.end[1]);So(c,bo).forEach((u,f)=>{Object.assign(p[f],{label_y:u,faint:p.length>5&&f>2})});let h=p.filter(u=>!u.gap),m=n>3?[Math.round(n/2)]:[];return{played:n,lines:[...d].reverse(),leaders:h.map(u=>u.seat.name),chasers:p.filter(u=>u.gap),have_led:d.filter(u=>u.led).sort((u,f)=>f.led-u.led),shaded:h.length===1,levels:o.map(u=>({at:i(u),text:u>=1e3?`${u/1e3}k`:u})),hands:[0,...m,n].map(u=>({at:r(u),hand:u}))}}function wo(e,n){let a=l=>n.breaks.some(d=>d.first_hand<=l&&l===Math.min(d.last_hand,e.played)),o=e.hands.slice(0,e.played).filter(l=>se(n,l)||a(l));if(!o.length)return[];let r=(l,d)=>Math.max(0,e.total(n,l)-Math.min(...d.map(p=>e.total(p,l)))),i=l=>{let d=e.playing(l).filter(p=>l<e.played||e.finished||p.last_hand!==l);return d.length?d:e.playing(l)};return[o[0]-1,...o].map((l,d)=>[l,r(l,d?i(l):e.playing(l+1))])}function vo(e){let a=[1,10,100,1e3,1e4,1e5].flatMap(o=>[1,2,3,4,5].map(r=>r*o)).find(o=>e/o<=xo)??e;return Array.from({length:Math.ceil(e/a)+1},(o,r)=>r*a)}function ko(e){let a=[e.label,e.heading].find(r=>[...r].length<=Qn)??`${[...e.label].slice(0,Qn-1).join("")}…`,o=[...a].map(r=>/[MWmw@]|[^ -\u024f’…]/u.test(r)?1.1:/[ijlI.’' ]/.test(r)?.35:r===r.toLowerCase()?.66:.8);return{name:a,squeezed_to:o.reduce((r,i)=>r+i)>Vn?Vn:0}}function So(e,n){let a=r=>{let i=n*(r.length-1),l=r.reduce((d,p)=>d+p)/r.length;return Math.max(0,Math.min(l-i/2,100-i))},o=[];for(let r of e){let i=[r];for(;o.some(l=>a(l)+n*l.length>a(i));)i=[...o.pop()??[],...i];o.push(i)}return o.flatMap(r=>r.map((i,l)=>it((a(r)+n*l)/100)))}function it(e){return Math.round(1e3*e)/10}function jo({sheet:e}){let n=Jn(e);return n&&t("figure",{class:"chart race",children:[t("figcaption",{children:[t("b",{children:s("The race")})," ",s("points behind the leader")]}),t("svg",{class:"plot",role:"img","aria-label":Co(n),children:[n.levels.map(({at:a,text:o})=>t(_,{children:[t("line",{class:"level",x2:"100%",y1:`${a}%`,y2:`${a}%`}),t("text",{class:"axis",x:"-6",y:`${a}%`,dy:".35em","text-anchor":"end",children:o})]})),n.hands.map(({at:a,hand:o})=>t("text",{class:"axis",x:`${a}%`,y:"100%",dy:"1.8em","text-anchor":"middle",children:o?s("Hand %(hand)s",{hand:o}):y("of a game","Start")})),n.lines.map((a,o)=>t(Po,{line:a,shaded:n.shaded&&o===n.lines.length-1}))]}),n.lines.map(a=>(a.seat.first_hand>1||a.ended)&&t(To,{line:a}))]})}function Co({played:e,leaders:n,chasers:a,have_led:o}){let r=n.length?[T("%(names)s leads","%(names)s share the lead",n.length,{names:A(n)})]:[],i=[s("After hand %(hand)s",{hand:e}),...r,...a.map(({seat:d,gap:p})=>s("%(name)s is %(points)s behind",{name:d.name,points:p}))],l=o.map(({seat:d,led:p})=>`${d.name} ${p}`).join(", ");return`${i.join(", ")}. ${s("Hands in the lead: %(counts)s.",{counts:l})}`}function Po({line:e,shaded:n}){let[[a,o],[r,i]]=[e.start,e.end].map(p=>p.map(c=>`${c}%`)),l=!e.gap&&!e.ended,d=e.squeezed_to?{textLength:`${e.squeezed_to}em`,lengthAdjust:"spacingAndGlyphs"}:{};return t("g",{class:j(`seat-${e.seat.colour} dash-${e.dash}`,l?"leader":e.faint&&"faint"),children:[t("svg",{viewBox:"0 0 100 100",preserveAspectRatio:"none","aria-hidden":"true",children:[n&&t("polygon",{points:`${e.start[0]},0 ${e.path}`}),t("polyline",{class:"trail",points:e.path})]}),e.seat.first_hand>1&&t("circle",{class:"joined",cx:a,cy:o,r:"4"}),e.ended?t("svg",{x:r,y:i,"aria-hidden":"true",children:t("path",{class:"left",d:"M-4-4l8 8m0-8l-8 8"})}):t("svg",{x:"100%","aria-hidden":"true",children:[t("circle",{cy:i,r:"3"}),t("line",{class:"pointer",x2:".9em",y1:i,y2:`${e.label_y}%`}),t("text",{class:"name",x:"1.1em",y:`${e.label_y}%`,dy:".35em",...d,children:e.name})]})]})}function To({line:{seat:e,dash:n,ended:a}}){let o=e.first_hand>1,{name:r,first_hand:i}=e,l=a&&(e.last_hand??e.breaks[e.breaks.length-1].first_hand-1),d=l===!1?s("%(name)s joined at hand %(hand)s",{name:r,hand:i}):o?s("%(name)s joined at hand %(first)s and left after hand %(last)s",{name:r,first:i,last:l}):s("%(name)s left after hand %(hand)s",{name:r,hand:l});return t("p",{class:`seat-${e.colour} dash-${n}`,children:[t("svg",{width:"40",height:"10","aria-hidden":"true",children:[t("path",{class:"trail",d:"M5 5h30"}),o&&t("circle",{class:"joined",cx:"5",cy:"5",r:"4"}),a&&t("path",{class:"left",d:"M31 1l8 8m0-8l-8 8"})]}),t("span",{children:d})]})}function lt(e,n=e.seats){return e.hands.slice(0,e.last).map(a=>{let o=a<=e.hand&&e.dealer(a),r=n.map(i=>{let[l,d]=[e.counted(a,i),e.total(i,a)],p=d-e.total(i,a-1)-(l??0),{number:c,name:h}=i;return{seat:c,name:h,plays:se(i,a),points:e.points(a,i),adjustments:e.adjustments(a,c),counted:l,total:d,dealt:o===i,caught_up:p}});return{hand:a,wild:e.rules.hands[a-1].wild,multiplier:e.multiplier(a),cells:r}})}var Ao=8;function Mo({sheet:e,rows:n}){let a=location.search.includes("totals=running"),o=Math.ceil(n.length/Math.ceil(n.length/_o(e))),r=(i,l,d)=>t("a",{class:"button",href:location.pathname+l,"data-replace":!0,"aria-current":d||void 0,children:i});return t("section",{id:"sheet",class:"sheet","aria-label":s("Score sheet"),children:[t("div",{class:"switch",children:[r(s("Per hand"),"",!a),r(s("Running totals"),"?totals=running",a)]}),n.map((i,l)=>l%o===0&&t(Oo,{sheet:e,columns:n.slice(l,l+o),running:a})),t($o,{sheet:e}),t("p",{class:"legend",children:[t("i",{class:"out",children:e.rules.going_out??0})," ",y("a player","went out")," ",t("i",{class:"dealt"})," ",y("a player","dealt"),e.game.scorer&&t("span",{children:e.game.closed?s("This game has closed, so only the owner can correct it"):s("Tap a score to correct it")}),!e.finished&&t("span",{children:D(e.game.day)})]})]})}function $o({sheet:e}){let n=lt(e).flatMap(({hand:a,cells:o})=>o.filter(r=>r.adjustments.length).map(r=>t("li",{children:[s("Hand %(hand)s",{hand:a}),", ",t("bdi",{children:r.name}),":"," ",z(r.adjustments)]})));return n.length>0&&t("ul",{class:"adjustment-notes","aria-label":s("Bonuses and penalties"),children:n})}function _o(e){let n=Math.max(3,...e.seats.map(l=>String(e.total(l)).length)),a=Jt(),o=(Math.min(innerWidth,560)-2.6*Math.min(a,22))/a,r=Math.min(Math.floor(o/Math.max(2.15,.53*n)),Ao),i=e.seats.length;return r>6&&Math.floor(i/Math.ceil(i/r))>6?r:Math.max(2,Math.min(6,Math.floor(o/(.68*n+.1))))}function Oo({sheet:e,columns:n,running:a}){let o=n.flatMap(({number:i})=>e.seat(i)??[]),r=e.editable;return t("table",{class:j("grid",n.length>6&&"crowded"),children:[t("thead",{children:t("tr",{children:[t("th",{scope:"col",children:[s("Hand"),t("br",{}),y("a column","Wild")]}),n.map(i=>t("th",{scope:"col",children:[t(M,{of:i}),t("span",{class:"heading","aria-hidden":"true",children:i.heading}),t("span",{class:"unseen",children:i.name})]}))]})}),t("tbody",{children:[o.some(i=>i.first_hand>1||e.total(i,0)!==0)&&t("tr",{class:"starts",children:[t("th",{scope:"row",children:y("of a game","Start")}),n.map(({start:i,number:l,name:d})=>t("td",{children:i&&r?t("a",{href:P(`people/?open=${l}`),"aria-label":s("%(name)s started on %(points)s",{name:d,points:i}),children:i}):i||""}))]}),lt(e,o).map(({hand:i,wild:l,multiplier:d,cells:p})=>t("tr",{children:[t("th",{scope:"row",children:[i," ",t("i",{children:l}),d>1&&t("b",{class:"times",children:["×",d]})]}),p.map(c=>t(Lo,{hand:i,cell:c,running:a,scorer:r}))]}))]}),t("tfoot",{children:t("tr",{children:[t("th",{scope:"row",children:s("Total")}),n.map(({number:i,total:l})=>t("td",{id:`total-${i}`,children:l}))]})})]})}function Lo({hand:e,cell:n,running:a,scorer:o}){if(!n.plays)return t("td",{class:"absent",children:[n.caught_up>0?`+${n.caught_up}`:n.caught_up||"",t("span",{class:"unseen",children:[" ",s("not playing")]})]});let r=a?n.total:n.counted,i=z(n.adjustments),l=[s("%(name)s, hand %(hand)s: %(points)s",{name:n.name,hand:e,points:r??""}),!n.points&&y("score","out"),i&&s("with %(adjustments)s",{adjustments:i}),n.dealt&&y("a player","dealt")].filter(Boolean).join(", "),d=p=>{p.preventDefault(),Zt(e,n.seat)};return t("td",{class:j(n.points===0&&"out",n.dealt&&"dealt",i&&"adjusted"),children:n.points===null?null:o?t("a",{href:P(`plain/${e}/`),"aria-label":l,onClick:d,children:r}):r})}var No=[1,2,3,4,5,6,7,8];function Oe(e,n){let a=[...n];return e.map(o=>{let r=a.find(i=>C(i.name)===C(o));return r||a.push({name:o,label:o,...Ro(o,a)}),r??a[a.length-1]})}function Ro(e,n){let a=p=>n.filter(c=>c.colour===p).length,o=e.split(" ").flatMap(p=>p.match(/[\p{L}\p{N}\p{So}]/gu)?.join("")??[]),r=o.map(p=>[...p.toUpperCase()][0]),i=[...o.join("")].slice(1).map(p=>[...p.toLowerCase()][0]),d=[...(o.length?["",...r.slice(1).reverse(),...i,..."23456789"]:[]).map(p=>r[0]+p),...[0,...n].map((p,c)=>`${c+1}`)];return{colour:[...No].sort((p,c)=>a(p)-a(c))[0],mark:d.find(p=>!n.some(c=>c.mark.toLowerCase()===p.toLowerCase()))??""}}function dt(e){let n=C(e);return n.normalize("NFKD").replace(/[^\p{L}\p{N}]/gu,"")||n}function pt({key:e,roster:n}){let a=[...Yn(e),...q(e)].flatMap(i=>i.seats),o=Math.max(0,...n.map(({player:i=0})=>i)),r=a.filter(i=>(i.player??1/0)>o&&!n.some(({name:l})=>C(l)===C(i.name)));return[...n,...new Map(r.map(i=>[C(i.name),{...i,hidden:!1}])).values()]}function Yn(e){return At().flatMap(({dealt:n})=>n.key===e?n:[])}function Xn(e){let n=new URLSearchParams(location.search),a=Yn(e.key).pop(),o=e.rules.find(({name:c})=>c===a?.rules.name)?.name,r=n.get("rules")??o??e.usual,i=pt(e);if(n.has("rules"))return{players:Oe(n.getAll("player"),i),dealer:n.get("dealer"),rules:r,typed:n.get("name")??""};let{players:l,dealer:d}=Go(e,a?.uid);return{players:l.flatMap(c=>i.find(h=>ke(h,c)&&!h.hidden)??[]),dealer:d,rules:r,typed:""}}function Go({key:e,night:n,running:a,recent:o},r){if(n&&!r)return{players:n.over?n.standings:[],dealer:null};let[i]=(r?[r]:[...a,...o.map(({uid:p})=>p)]).flatMap(p=>L(e,p)?.sheet??[]).sort((p,c)=>c.game.day.localeCompare(p.game.day)||(c.game.id??0)-(p.game.id??0));if(!i?.seats.length)return{players:[],dealer:null};let{players:l,dealer:d}=vt(i);return{players:l,dealer:i.finished?l[d].name:null}}function ke(e,n){return e.player&&n.player?e.player===n.player:C(e.name)===C(n.name)}function Ue({players:e,dealer:n,rules:a,typed:o}){let r=new URLSearchParams([...e.map(({name:i})=>["player",i]),["rules",a]]);return n!==null&&r.set("dealer",n),o&&r.set("name",o),r}function ct(e,{players:n},{limits:a}){let[o,r]=[n.find(i=>C(i.name)===C(e)),[...Pe(e)].length];return o?s("%(name)s is already at the table.",{name:o.name}):n.length>=a.people?s("Kings can seat %(most)s people at once at most.",{most:a.people}):r>a.name?s("A name can have up to %(limit)s characters; this one has %(length)s.",{limit:a.name,length:r}):""}var zo=s("Splitting into tables needs the server, which can’t be reached just now. You can start each table as a game of its own.");function Eo({group:e}){let[n]=Z(()=>Xn(e)),[{problem:a},o]=tn((g,v)=>({problem:v}),{problem:""}),r=Ae(null),i=Ae(""),l=pt(e);n.players=n.players.map(g=>l.find(v=>ke(v,g))??g);let d=e.rules.find(({name:g})=>g===n.rules)??e.rules[0],{players:p}=n;nn(()=>{l.length||r.current?.focus()},[]);let c=(g,v="")=>{Object.assign(n,g),r.current&&g.typed===""&&(r.current.value=""),Fe(`?${Ue(n)}`),o(v),v&&r.current?.scrollIntoView({block:"nearest"})},h=g=>{let v=l.filter($=>dt($.name)===dt(g));return!v.length||i.current===g||v.some($=>ke($,{name:g}))?"":(i.current=g,s("%(known)s is already in this group. If %(typed)s is someone new, press Add again.",{known:v[0].name,typed:Pe(g)}))},m=(g,v)=>{let $=ct(g,n,e)||h(g);return $?c({},$):c({...v,players:[...n.players,...Oe([Pe(g)],l)]}),!$},u=()=>n.players.some(({name:g})=>C(g)===C(n.typed)),f=g=>{g.preventDefault(),u()?c({typed:""},ct(n.typed,n,e)):C(n.typed)&&m(n.typed,{typed:""}),r.current?.focus()},x=()=>!C(n.typed)||u()||m(n.typed,{typed:""}),R=g=>{if(!x())return;let v=n.players.map(({name:ga})=>ga),$=g.problems[Math.min(v.length,g.problems.length-1)];if($)return c({},$);let fa=n.dealer===""?Math.floor(Math.random()*v.length):Zn(n),bt=_t(e.key,e.uid,{rules:g,players:Oe(v,l),dealer:fa});ie(bt),fe(S(e.key,bt.game),!0)},G=()=>{if(!x())return;if(O.offline)return c({},zo);let g=Ue({...n,rules:d.name,typed:""});g.set("zone",Intl.DateTimeFormat().resolvedOptions().timeZone??""),location.assign(`${S(e.key)}tables/new/?${g}`)},oe=g=>{let v=n.players.filter($=>!ke($,g));v.length<n.players.length?c({players:v}):m(g.name)},U=p.map(({name:g})=>g).filter(g=>e.busy.includes(g)),pe=p.length>d.room,b={...d,...d.two_decks},w=pe&&p.length<=b.room;return t(be,{title:s("New game"),subtitle:e.name,back:{href:S(e.key),label:s("Back to Play")},children:t("div",{id:"lineup",children:[t("form",{class:"field",onSubmit:f,children:[t("label",{for:"name",children:s("Player name")}),t("div",{class:"row",children:[t("input",{ref:r,class:"grow",id:"name",defaultValue:n.typed,onInput:({currentTarget:g})=>c({typed:g.value}),autocomplete:"off",autocapitalize:"words",enterkeyhint:"enter","aria-describedby":"problem"}),t("button",{type:"submit",class:"button",children:s("Add")})]}),t("p",{class:"invalid",id:"problem",role:"alert",children:a})]}),t("fieldset",{class:"row",id:"chips","aria-label":s("Players in this group"),children:l.filter(({hidden:g})=>!g).sort((g,v)=>g.name.localeCompare(v.name)).map(g=>t("button",{type:"button",class:"button chip","aria-pressed":p.some(v=>ke(v,g)),onClick:v=>Be(v)||oe(g),children:g.name},g.name))}),t(Do,{group:e,offer:d,lineup:n,change:c}),t(Io,{lineup:n,change:c}),t("div",{id:"busy",role:"status",children:U.length>0&&t("p",{class:"notice warning",children:T("%(names)s is already in a running game.","%(names)s are already in a running game.",U.length,{names:A(U)})})}),t("div",{class:"starting-bar",children:[pe&&t("div",{id:"crowded",class:"stack",children:[t("p",{class:"hint",children:w?s("One deck is too few cards for %(players)s players.",{players:p.length}):s("That is too many players for one table.")}),w&&t("button",{type:"button",class:"button primary big",onClick:()=>R(b),children:s("Play with two decks")}),t("button",{type:"button",class:j("button",!w&&"primary big"),onClick:G,children:s("Split into tables")})]}),p.length<=e.limits.players&&!w&&t("button",{type:"button",class:j("button big",!pe&&"primary"),onClick:()=>R(d),children:s("Start game")})]})]})})}function Zn({players:e,dealer:n}){return Math.max(0,e.findIndex(({name:a})=>a===n))}function Io({lineup:e,change:n}){let{players:a,dealer:o}=e;if(!a.length)return t("p",{class:"hint",children:s("Add the players in the order that the deal goes round.")});let r=d=>a.filter((p,c)=>c!==d),i=d=>{let p=r(d);p.splice(d?d-1:p.length,0,a[d]),n({players:p})},l=d=>{X(),n({players:r(d)})};return t("fieldset",{children:[t("legend",{children:s("Seat order and first dealer")}),t("ol",{class:"seats",id:"seats",children:a.map(({name:d},p)=>t("li",{children:[t("label",{class:"choice",children:[t("input",{type:"radio",name:"dealer",checked:o!==""&&p===Zn(e),onChange:()=>n({dealer:d})}),t("span",{children:t("span",{children:[t("b",{children:d})," ",t("small",{children:s("deals first")})]})})]}),t("button",{type:"button",class:"button","aria-label":s("Move %(name)s up",{name:d}),onClick:c=>Be(c)||i(p),children:"↑"}),t("button",{type:"button",class:"button","aria-label":s("Remove %(name)s",{name:d}),onClick:c=>Be(c)||l(p),children:"×"})]},d))}),t("div",{class:"row draw",children:[t("label",{class:"choice grow",children:[t("input",{type:"radio",name:"dealer",checked:o==="",onChange:()=>n({dealer:""})}),t("span",{children:s("Draw the dealer at random")})]}),t("button",{type:"button",class:"button","aria-label":s("Clear the table"),onClick:()=>n({players:[],dealer:null}),children:s("Clear")})]})]})}function Do({group:e,offer:n,lineup:a,change:o}){let[r,i]=Z(!1),[l]=Z(n.name),d=n.option_of||n.name,p=e.rules.filter(({name:m,unnamed:u,option_of:f})=>!f&&(!u||m===l||m===n.name)),c=e.rules.filter(({option_of:m})=>m===d),h=(m,u,f,x)=>t("label",{class:"choice",children:[t("input",{type:"radio",name:m,checked:f,onChange:()=>o({rules:u})}),t("span",{children:t("bdi",{children:x})})]},u);return t("div",{class:"panel rules-row",children:[t("button",{type:"button","aria-expanded":r,onClick:()=>i(!r),children:[t("b",{children:n.title})," · ",t("u",{children:s("Change")})]}),r&&t(_,{children:[t("fieldset",{class:"offers","aria-label":y("which one to play","Game"),children:p.map(({name:m,title:u})=>h("rules",m,m===d,u))}),c.length>0&&t("fieldset",{class:"offers options",children:[t("legend",{children:s("How to play Kings")}),h("option",d,n.name===d,y("rules","Usual")),c.map(({name:m,title:u})=>h("option",m,m===n.name,u))]}),t("p",{class:"hint outline","aria-live":"polite",children:[t("b",{children:[n.title,":"]})," ",n.line]}),t("a",{class:"button",href:`${S(e.key)}games/new/rules/?${Ue(a)}`,children:s("House rules")})]})]})}var mt="kings.asked.";function Bo({sheet:e}){let{owner:n,proposed:a=[],group:o,uid:r}=e.game;return n?t(_,{children:[t(ut,{count:a.length}),e.finished&&t(ht,{group:o,game:r})]}):a.map(i=>t("p",{class:"notice warning",role:"status",children:[s("This game has closed, so the owner has been asked to accept this.")," ",i]}))}function ut({count:e}){return e>0&&t("p",{class:"notice warning next",children:[T("%(count)s correction to a closed game is waiting for you.","%(count)s corrections to a closed game are waiting for you.",e),t("a",{class:"button",href:`${S(k.key)}changes/`,children:s("Have a look")})]})}function ht({group:e,game:n}){let a=ze(mt+e)??{version:1,game:n};Ce(mt+e,a);let o=()=>{Ce(mt+e,{version:1,game:null}),Y()};return a.game===n&&t("div",{class:"notice warning next",children:[t("p",{children:s("Send yourself the owner’s link, in case this phone is lost.")}),t("div",{class:"row",children:[t("a",{class:"button",href:`${S(k.key)}share/?for=owning`,onClick:o,children:s("Get the link")}),t("button",{type:"button",class:"button quiet",onClick:o,children:s("No thanks")})]})]})}var Fo={minimumFractionDigits:1,maximumFractionDigits:1};function Ho({group:e}){let{key:n,night:a}=e,o=S(n),r=Q().flatMap(m=>J(m)===n?m.game:[]),i=[...new Set([...r.reverse(),...e.running])].flatMap(m=>L(n,m)?.sheet??[]).filter(({game:m})=>!m.deleted).sort((m,u)=>Number(u.running)-Number(m.running)),l=e.recent.filter(({uid:m})=>!i.some(({game:u})=>u.uid===m)),d=!i.length&&!l.length,[p,c]=[e.role==="owner",l.find(({winners:m})=>m.length)],h=t("nav",{class:"tabs","aria-label":s("Group"),children:[t(H,{name:s("Play"),icon:"home",href:o,current:!0,"data-replace":!0}),t(H,{name:s("History"),icon:"history",href:`${o}history/`}),t(H,{name:s("Stats"),icon:"stats",href:`${o}leaderboard/`}),t(H,{name:s("Group"),icon:"group",href:`${o}more/`})]});return t(be,{title:e.name,subtitle:"Kings",back:{href:"/",label:s("All groups")},tabs:h,children:[t(ut,{count:e.proposed}),a?.over&&t(Qo,{path:o,round:a.round}),i.map((m,u)=>t(Ko,{sheet:m,isFirst:!u,isAlone:i.length===1,isUnsent:r.includes(m.game.uid),hasCode:!O.offline&&!!a?.tables.includes(m.game.uid)},m.game.uid)),d&&t(Uo,{}),t("a",{class:j("button big",!a?.over&&!i[0]?.running&&"primary"),href:`${o}games/new/`,children:s("New game")}),p&&c&&t(ht,{group:e.uid,game:c.uid}),a&&t(Vo,{night:a}),!d&&e.unnamed&&p&&t(qo,{path:o}),l.length>0&&t("section",{class:"stack",children:[t("h2",{children:s("Recent games")}),t("ul",{class:"menu games",children:l.map(m=>t(Wo,{result:m,path:S(n,m.id)}))})]}),t("ul",{class:"menu",children:[t(N,{href:`${o}share/`,name:s("Invite another phone"),about:s("A link for scoring, or only for watching")}),p&&t(N,{href:`${o}share/?for=owning`,name:s("Move to a new phone"),about:s("A code that makes a phone the owner")}),t(N,{href:`${o}rules/`,name:s("How to play")}),t(N,{href:`${o}rules/counter/`,name:s("Count a hand")})]})]})}function Ko({sheet:e,isFirst:n,isAlone:a,isUnsent:o,hasCode:r}){let[{game:i},l]=[e,ee(e)],d=S(i.key,i.id??i.uid),p=i.title||(a?s("Game in progress"):A(e.seats.map(c=>c.name)));return t("a",{class:j("playing felt",r&&"table"),href:d,children:[l.finished?t(an,{class:"crown"}):t(te,{rank:l.wild,suit:"H"}),t("span",{children:[t("b",{children:l.finished?ea(l.leaders):p})," ",l.finished?D(i.day):[s("Hand %(hand)s of %(hands)s",{hand:l.hand,hands:l.hands}),s("%(wilds)s wild",{wilds:l.wilds})].join(" · "),o&&` · ${s("not sent yet")}`]})," ",t("span",{class:"totals",children:l.ranked.map(c=>t("span",{children:[t(M,{of:c}),t("bdi",{children:c.name})," ",t("b",{children:c.total})," "]}))}),r?t("img",{src:`${d}qr.svg`,width:"123",height:"123",alt:s("QR code of the player’s link to this table")}):!l.finished&&t("span",{class:j("button big",n&&"primary"),children:s("Continue")})]})}function ea(e){return e.length?T("%(names)s won","%(names)s shared the win",e.length,{names:A(e)}):s("Paused")}function Wo({result:e,path:n}){return t("li",{children:t("a",{class:"past",href:n+(e.totals_only?"result/":""),children:[t("span",{class:"when",children:e.rules==="Kings"?e.date:`${e.date} · ${e.rules}`})," ",t("span",{class:"outcome",children:[t("strong",{children:ea(e.winners)})," ",t("span",{children:e.title})]})," ",t("span",{class:"results",children:e.results.map(a=>t("span",{class:j(a.won&&"won"),children:[t(M,{of:a}),t("span",{children:[t("bdi",{children:a.name})," ",t("b",{children:a.total})," "]})]}))})]})})}function Uo(){return t("div",{class:"empty",children:[t("div",{class:"fan",children:[t(te,{rank:"Q",suit:"H",large:!0}),t(te,{rank:"A",suit:"S",large:!0}),t(te,{rank:"joker",large:!0})]}),t("h2",{children:s("Shuffle up")}),t("p",{children:s("Add the players and deal. Kings adds up the points, and tells you who deals and which card is wild: the one that can stand in for any other.")})]})}function qo({path:e}){return t("details",{class:"panel",children:[t("summary",{children:s("Name this group")}),t(Qe,{class:"stack",action:`${e}more/`,children:[t("label",{class:"field",children:[t("span",{children:s("Group name")}),t("input",{name:"name",placeholder:s("The Lake House"),autocomplete:"off"})]}),t("button",{type:"submit",class:"button",children:s("Save name")})]})]})}function Qo({path:e,round:n}){return t(Qe,{class:"panel stack",id:"next-round",action:`${e}tables/next/`,children:[t("input",{type:"hidden",name:"after",value:n}),t("h2",{children:s("Round %(round)s is over",{round:n})}),t("button",{type:"submit",class:"button primary big",name:"by",value:"mixing",children:s("Next round: mix players")}),t("button",{type:"submit",class:"button big",name:"by",value:"result",children:s("Next round: winners with winners")}),t("p",{class:"hint",children:s("Mixing puts together those who have not met tonight. If someone has come or gone, use New game.")})]})}function Vo({night:e}){return t("section",{class:"stack","aria-labelledby":"night-standings",children:[t("h2",{id:"night-standings",children:s("Tonight’s standings")}),t("div",{class:"panel",children:t("table",{class:"night",children:[t("thead",{children:t("tr",{children:[t("th",{scope:"col",colSpan:2,children:s("Player")}),t("th",{scope:"col",children:y("games","Won")}),t("th",{scope:"col",children:s("Per hand")})]})}),t("tbody",{children:e.standings.map(n=>t("tr",{class:j(n.place===1&&"first"),children:[t("td",{children:n.place??"–"}),t("th",{scope:"row",children:t("span",{children:[t(M,{of:n}),t("bdi",{children:n.name})]})}),t("td",{children:n.wins}),t("td",{children:n.per_hand?.toLocaleString(yt,Fo)??"–"})]}))})]})}),t("p",{class:"hint",children:s("Most games won first, then fewest points per hand.")}),t("ul",{class:"menu",children:t(N,{href:e.display,name:s("Display all tables"),about:s("Big type for a tablet or TV")})})]})}var aa=40,[ta,na]=[999,10],Jo=4;function Le(e){return Ie(e.cell,e.host.sheet(),e.draft.hand)}function ft(e,n){let a=Le(e);a.length<na?la(e,[...a,n]):da(e,s("A player can have up to %(most)s bonuses and penalties in one hand.",{most:na}))}function oa(e){let{bonus:n,points:a="",reason:o=""}=e.draft.adjusting??{},r=/^\d+$/.test(a.trim())?Number(a):0;r<1||r>ta?da(e,s("Type the points as a whole number from 1 to %(most)s.",{most:ta})):ft(e,{points:n?-r:r,reason:o.trim().replace(/\s+/g," ")})}function sa(e,n){la(e,Le(e).filter((a,o)=>o!==n))}function ra({draft:e},n){let[,a,o]=n.match(/^([-−–+]?)(.*)/)??[];e.adjusting&&Object.assign(e.adjusting,{points:o},a&&{bonus:a!=="+"})}function ia({draft:e},n,a){let o=e.cells.flatMap(l=>l.adjustments??[]),r=n.hands.flatMap(l=>n.seats.flatMap(d=>n.adjustments(l,d.number))),i=[...o,...r.reverse(),...a];return[...new Map(i.map(l=>[z([l]),l])).values()].slice(0,Jo)}function la(e,n){var a;(a=e.cell).shown_adjustments??(a.shown_adjustments=Le(e)),e.cell.adjustments=n,delete e.draft.adjusting}function da(e,n){e.fault={text:n,seats:[]}}function Yo({pad:e,sheet:n}){let a=e.draft.adjusting;if(!a)return null;let o=ia(e,n,Xo());return t("form",{class:"adjusting","aria-labelledby":"pad-asked",onSubmit:i=>{if(i.preventDefault(),e.act(()=>oa(e)),e.fault)return document.getElementById("adjust-points")?.focus();X(),Yt(e)},children:[t("div",{class:"adjusting-body",children:[t("div",{class:"adjusting-head",children:[t("h3",{id:"pad-asked",tabIndex:-1,children:s("Bonus or penalty for %(name)s",{name:n.seat(e.cell.seat)?.label??e.cell.name})}),e.draft.cells.length>1&&t(le,{"aria-label":s("Next player"),does:()=>e.move(1),children:t(ne,{name:"back"})})]}),Le(e).map((i,l)=>t("p",{class:"given",children:[t("b",{children:z([i])}),t(le,{class:"button quiet","aria-label":s("Remove %(points)s",{points:z([i])}),does:()=>sa(e,l),children:s("Remove")})]})),o.length>0&&t("div",{class:"row recent",children:o.map(i=>t(le,{does:()=>ft(e,i),children:z([i])}))}),t("div",{class:"switch",children:[t(le,{"aria-pressed":a.bonus,does:()=>Object.assign(a,{bonus:!0}),children:[s("Bonus")," ",t("small",{children:s("takes points off")})]}),t(le,{"aria-pressed":!a.bonus,does:()=>Object.assign(a,{bonus:!1}),children:[s("Penalty")," ",t("small",{children:s("adds points")})]})]}),t("div",{class:"adjusting-fields",children:[t("div",{class:"field",children:[t("label",{for:"adjust-points",children:s("Points")}),t("div",{"data-sign":a.bonus?"−":"+",children:t("input",{id:"adjust-points",inputMode:"numeric",autocomplete:"off",value:a.points,"aria-invalid":!!e.fault,onInput:({currentTarget:i})=>e.act(()=>ra(e,i.value))})})]}),t("div",{class:"field",children:[t("label",{for:"adjust-reason",children:s("Reason (optional)")}),t("input",{id:"adjust-reason",autocomplete:"off",maxLength:aa,value:a.reason,onInput:({currentTarget:i})=>e.act(()=>Object.assign(a,{reason:i.value}))})]})]}),e.fault&&t("p",{class:"invalid",role:"alert",children:e.fault.text}),!!n.rules.going_out&&t("p",{class:"hint",children:s("Going out already scores %(points)s, so it needs no bonus.",{points:n.rules.going_out})})]}),t("div",{class:"pad-foot",children:[t(le,{does:()=>delete e.draft.adjusting,children:s("Cancel")}),t("button",{type:"submit",class:"button primary",children:a.bonus?s("Add bonus"):s("Add penalty")})]})]})}function Xo(){let e=ue().flatMap(a=>L(k.key,a)?.sheet.game??[]),n=a=>a.flatMap(o=>Object.values(o.scores).flatMap(r=>r[2]??[]));return[...n(e.reverse()),...k.group?.adjustments??n(q(k.key))]}var pa=e=>`${e<0?"−":"+"} ${Math.abs(e)}`;function Zo({pad:e,sheet:n,before:a}){let[{cell:o},{hand:r}]=[e,e.draft],[i,l]=[Rt(o,n,r),n.multiplier(r)],d=Ie(o,n,r),p=n.worth(r,i,d),c=i<=n.rules.max_points,h=i===0?n.rules.going_out??0:sn(o,{pad:e,sheet:n}),m=[l>1&&`× ${l}`,d.length&&pa(St(d))].filter(Boolean);return t(_,{children:[t("small",{id:"pad-parts",children:c&&s("New total: %(before)s %(change)s = %(total)s",{before:a,change:pa(p),total:a+p})},p),t("span",{id:"pad-sum",class:"worked",children:[t("span",{class:"unseen",children:[o.name,": "]}),t("u",{children:h})," ",t("span",{children:[m.join(" ")||s("for going out"),c&&m.length>0&&[" = ",t("b",{children:p})]]})]},`${o.seat} ${h}`)]})}function es({sheet:e}){let n=zt(e.game.uid).find(i=>!i.open&&i.hand<=e.played&&De(i,e).length);if(!n||!e.editable)return null;let a=De(n,e).map(({name:i,given:l})=>`${i} ${z([l])}`).join(", "),o=()=>{X(),Et(n),Y()},r=()=>{ie(B(ts(n,e))),o()};return t("div",{class:"notice warning next",role:"status",children:[t("p",{children:s("Another phone saved hand %(hand)s without this: %(changes)s",{hand:n.hand,changes:a})}),t("div",{class:"row",children:[t("button",{type:"button",class:"button",onClick:r,children:y("a bonus or penalty","Add it")}),t("button",{type:"button",class:"button quiet",onClick:o,children:s("Discard it")})]})]})}function ts(e,n){let a=Lt(n,e.hand,null);Nt(a,n);for(let o of a.cells){let r=De(e,n).filter(({seat:i})=>i===o.seat);r.length&&(o.shown_adjustments=n.adjustments(e.hand,o.seat),o.adjustments=[...o.shown_adjustments,...r.map(({given:i})=>i)])}return Gt(a,n,!1)}function ca(e){return{format:e.some(ns)?2:1,games:e}}function ns(e){if(!("rules"in e))return!1;let n=Object.values(e.seats).flatMap(o=>[o.starting_points,...o.breaks.map(r=>r.back_on??0)]),a=e.hands.some(o=>o.adjustments);return e.rules.version>2||e.finished_early||e.tie_break||a||n.some(o=>o<0)}function ma(e,n,a){let o=({hand:d,entries:p})=>p.every(({seat:c})=>n?.game.scores[`${d}:${c}`]),r=a.filter(d=>!o(d)).map(d=>xt(()=>me(d))),i=[n?.game.note,...r].filter(Boolean).join(`
`);if(n?.seats.length)return{id:e,note:i,...as(n)};let l=[...new Set(a.flatMap(({entries:d})=>d.map(({name:p})=>p)))];return{id:e,note:i,players:l,hands:[]}}function as(e){let{day:n,title:a,stored_title:o=a,stopped:r,finished_early:i,rules:l}=e.game,d=h=>Object.fromEntries(e.seats.map(m=>[m.name,h(m)])),p=(h,m)=>{let u=e.cards(h,m);return u.length&&e.count(h,u)===e.points(h,m)?u.join(" "):void 0},c=(h,m)=>{let u=e.adjustments(h,m.number);return u.length?u:void 0};return{date:n,title:o,stopped:r,finished_early:i||void 0,tie_break:e.tieWinner?.name,players:e.seats.map(h=>h.name),totals:d(h=>e.total(h)),rules:l.stored,preset:l.preset,rules_name:l.saved_as,seats:d(h=>({first_hand:h.first_hand,last_hand:h.last_hand,starting_points:e.total(h,0),starts_level:h.starting_points===null,breaks:h.breaks})),hands:e.hands.filter(h=>e.hasScores(h)).map(h=>({number:h,dealer:e.dealer(h).name,scores:d(m=>e.points(h,m)??void 0),cards:d(m=>p(h,m)),adjustments:e.seats.some(m=>c(h,m))?d(m=>c(h,m)):void 0})),next_dealers:e.hasScores(e.hand)?{}:{[e.hand]:e.dealer(e.hand).name}}}function ua(){let e=ue().map(n=>{let a=Q(n),o=J(a[0]),r=gt(o,n),i=r?Ge(r,a):L(o,n);return ma(n,i?.sheet,re(n))});return ca(e.filter(n=>n.players.length))}function gt(e,n){let[a,o]=[Ee(e,n),re(n)],r=a?.earlier;return!r||a.deleted?r:o.some(({rules:l=r.rules.key})=>l===r.rules.key)?{...a,rules:r.rules}:void 0}function ha(e,n){let{reason:a}=n,o=Ee(J(e),e.game);if(e.kind==="start"&&n.rival)return os(e,n.rival,n);if(e.kind!=="hand"||!o||o.deleted||n.kind==="gone"){let i=s("Open the game by a working link and these will be sent, or save them as a file.");return{text:n.kind==="gone"?`${a} ${i}`:a,answers:[Ne(s("Discard them"),Q(e.game))]}}if(n.question==="recount")return ss(o,a);if(n.question==="cut")return rs(e,o);if(n.question==="finished")return is(e,o);let r=Ne(s("Discard it"),[e]);return k.game!==o.uid||!Xt()?{text:a,link:S(o.key,o.id??o.uid),answers:[r]}:{text:a,answers:[[s("Review hand %(hand)s",{hand:e.hand}),()=>en(e,n)],r]}}function Ne(e,n){let a=[s("Discard this for good?"),...n.map(me)].join(`
`);return[e,()=>confirm(a)&&n.forEach(Mt)]}function Se(e,n){return[e,()=>{n(),he.failures.clear()}]}function os(e,n,{reason:a,seats:o}){let r=T("It has %(count)s hand scored. Was it the same game as this phone’s?","It has %(count)s hands scored. Was it the same game as this phone’s?",new Re(n).played);return{text:`${a} ${r}`,answers:[Se(s("Same game: join them"),()=>Bt(e,n,o??[])),Se(s("Two games: keep both"),()=>Dt(e,n))]}}function ss(e,n){let[a,o]=[new Re(e),re(e.uid)],r=o.map(m=>m.hand>a.hands.length?m:jt(m,a)),i=o.map(m=>({...m,confirmed:!0,entries:m.entries.map(u=>({...u,cards:[]}))})),l=m=>ee(Ge(e,m).sheet).ranked.map(({name:u,total:f})=>`${u} ${f}`).join(", "),d=s("As scored: %(totals)s.",{totals:l(o)}),p=`${n} ${d}`,c=Se(s("Keep them as scored"),()=>i.forEach(B));if(r.some(({entries:m})=>m.some(({points:u})=>Number.isNaN(u))))return{text:`${p} ${s("Its deck lacks some of the cards.")}`,answers:[c,Ne(s("Discard them"),o)]};let h=s("By %(rules)s: %(totals)s.",{rules:e.rules.title,totals:l(r)});return{text:`${p} ${h}`,answers:[c,Se(s("Count by %(rules)s",{rules:e.rules.title}),()=>r.forEach(B))]}}function rs(e,n){let a=n.rules.hands.length,o=re(n.uid).filter(({hand:m})=>m>a),r=[...new Set(o.map(({hand:m})=>m))],i=Math.max(...r,gt(n.key,n.uid)?.rules.hands.length??0),l={numbers:A(r)},d=T("Another phone cut this game to %(count)s hand.","Another phone cut this game to %(count)s hands.",a),p=T("It has no place for hand %(numbers)s.","It has no place for hands %(numbers)s.",r.length,l),c=T("Discard hand %(numbers)s","Discard hands %(numbers)s",r.length,l),h=()=>B({...V(n),order:e.order-.5,kind:"length",hands:i});return{text:`${d} ${p}`,answers:[Se(s("Play all %(hands)s hands",{hands:i}),h),Ne(c,o)]}}function is(e,n){let{last:a}=new Re(n),o=re(n.uid).filter(({hand:i})=>i>a),r=()=>B({...V(n),order:e.order-.5,kind:"play on"});return{text:s("This game was finished after hand %(last)s, but this phone has scores for hand %(hand)s.",{last:a,hand:e.hand}),answers:[Se(s("Play on and keep the scores"),r),Ne(s("Discard the scores"),o)]}}function ls({commands:e,heading:n}){let a=he.question,o=a&&ha(a.command,a.failure),r=e.map(({id:c})=>he.failures.get(c)).find(c=>c?.kind==="later")?.reason,i=e.map(c=>L(J(c),c.game)).find(c=>c?.parked.length),l=$t(),d=i?s("Hand %(hand)s is not complete. The hands after it follow as soon as it is.",{hand:i.sheet.hand}):s("They are sent as soon as the server answers."),p=c=>()=>{c(),Y(),he.send()};return t("details",{open:!!(o||r||l||i&&!O.offline),children:[t("summary",{children:t("span",{role:"status",children:n})}),t("div",{class:"more",children:[t("p",{role:"status",children:[o?.text??(r||d),l&&` ${s("This browser’s storage is full or blocked. Keep this page open until they are saved.")}`]}),t("div",{class:"answers",children:[o?.link&&t("a",{class:"button",href:o.link,children:s("Open the game")}),o?.answers.map(([c,h])=>t("button",{type:"button",class:"button",onClick:p(h),children:c},c)),t("button",{type:"button",class:"button",onClick:ps,children:s("Save as a file")})]}),t("ul",{tabIndex:0,children:e.map(c=>t("li",{children:me(c)}))}),!l&&t(ds,{})]})]})}function ds(){let[e,n]=Z(!1);ge(()=>{navigator.storage?.persist?.().then(n)},[]);let a=navigator.userAgent,o=/iPhone|iPad|Version\/.*Safari/.test(a)&&!/Android/.test(a),i=/Version\/.*Safari\/[\d.]+$/.test(a)&&!/[a-z]iOS/.test(a)?s("Only Safari has them: a home-screen app does not share its storage, and Safari clears it after seven days without a visit."):s("Only this browser has them: a home-screen app does not share its storage, and this browser clears it after seven days without a visit."),l=matchMedia("(display-mode: standalone)").matches?s("Only this home-screen app has them, not the browser."):o?i:e?s("Only this browser has them, until you clear its data."):s("Only this browser has them, and it may clear them if the phone runs short of space.");return t("p",{class:"soft",children:[O.offline&&!navigator.serviceWorker&&s("Keep this page open to go on: it cannot be opened again until the server is back.")," ",l," ",s("A saved file can be imported later, and nothing is counted twice.")]})}function ps(){Te(new File([JSON.stringify(ua())],"kings-waiting-games.json",{type:"application/json"}))}export{Yo as Adjusting,Zo as Arithmetic,Ha as Counter,so as Ending,es as LeftBehind,mo as Menu,Eo as NewGame,uo as OwnSeat,Bo as OwnerNotices,Ho as Play,ho as PlayerCard,jo as Race,Mo as ScoreSheet,io as SharePicture,lo as Summary,Ja as TieBreak,ls as Waiting,_a as followLanguage};
