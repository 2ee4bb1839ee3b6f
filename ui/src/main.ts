import './styles/base.css';
import './styles/controls.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { clock } from './state/clock.svelte';

clock.tick();
mount(App, { target: document.body });
