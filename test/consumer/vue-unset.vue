<script setup lang="ts">
import 'arcade-elements/vue';
import { ref } from 'vue';

const values = [undefined, false, true, undefined];
const at = ref(0);
</script>

<template>
  <button @click="at++">Next</button>
  <space-probe :rock-collisions="values[at]" />
  <space-probe :rockCollisions="values[at]" />
</template>
